import type { ContentRule, Element } from '../../../src/kernel/index.js';
import { element, normalizeSpace } from '../../../src/toolkit/tree/elements.js';

/** What LibreOffice files under custom properties when it opens another program's document. */
const CARRIED_OVER =
  /^(?:AppVersion|Company|DocSecurity|HyperlinksChanged|LinksUpToDate|PresentationFormat|ScaleCrop|ShareDoc|OOXML.*)$/s;

/** The properties that a user sets, as `<property name value>`. Authors, dates and counts change with any save. */
export function documentProperties(properties: [name: string, value: string][]): Element[] {
  return properties.flatMap(([name, written]) => {
    const value = normalizeSpace(name === 'keywords' ? written.replace(/[,;]/g, ' ') : written);
    return value && !CARRIED_OVER.test(name) ? [element('property', { name, value })] : [];
  });
}

export const PROPERTY_RULES: ContentRule[] = [
  { rule: 'identify', at: 'property', by: ['name'], fixed: true, reason: 'a document property is known by its name' },
  { rule: 'unordered', at: 'property', reason: 'document properties have no order' },
];
