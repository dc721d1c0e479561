import type { Element } from '../../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../../src/toolkit/tree/elements.js';
import { documentProperties } from '../office/properties.js';
import type { OdfPackage } from './package.js';

export function odfProperties(odf: OdfPackage): Element[] {
  const meta = firstChild(odf.meta, 'office:meta');
  const all = (tag: string): Element[] => (meta ? childElements(meta, tag) : []);
  const text = (tag: string): string => all(tag).map(wholeText).join(' ');
  return documentProperties([
    ['title', text('dc:title')],
    ['subject', text('dc:subject')],
    ['description', text('dc:description')],
    ['keywords', text('meta:keyword')],
    ...all('meta:user-defined').map((own): [string, string] => [own.attributes['meta:name'] ?? '', wholeText(own)]),
  ]);
}
