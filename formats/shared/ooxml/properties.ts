import type { Element } from '../../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../../src/toolkit/tree/elements.js';
import { documentProperties } from '../office/properties.js';
import type { OoxmlPackage } from './package.js';

export function ooxmlProperties(ooxml: OoxmlPackage): Element[] {
  const core = ooxml.relatedXml('', 'core-properties');
  const custom = ooxml.relatedXml('', 'custom-properties');
  const text = (tag: string): string => wholeText(firstChild(core, tag) ?? '');
  return documentProperties([
    ['title', text('dc:title')],
    ['subject', text('dc:subject')],
    ['description', text('dc:description')],
    ['keywords', text('cp:keywords')],
    ...(custom ? childElements(custom) : []).map((own): [string, string] => [
      own.attributes.name ?? '',
      wholeText(own),
    ]),
  ]);
}
