import type { Document } from '../../../src/kernel/index.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { localName } from '../office/attributes.js';
import { packageFaults } from '../office/package-faults.js';
import { OoxmlPackage, ooxmlKind } from './package.js';

/** What the content type of the main part says, by that part's tag. */
const MAIN_TYPES: Record<string, RegExp> = {
  document: /(?:wordprocessingml|ms-word)\..*main/i,
  workbook: /(?:spreadsheetml|ms-excel)\..*main/i,
  presentation: /(?:presentationml|ms-powerpoint)\..*main/i,
};
const MAIN_NAMESPACE = /\/(?:wordprocessingml|spreadsheetml|presentationml)\/(?:2006\/)?main$/;

export function ooxmlFaults(document: Document): string[] {
  const ooxml = new OoxmlPackage(document);
  const types = ooxml.peek('[Content_Types].xml');
  if (!types || localName(types.name) !== 'Types') return ['its [Content_Types].xml is missing or damaged'];
  const faults = packageFaults(document);
  if (faults.length > 0) return faults;
  const declared = new Map(
    childElements(types).map(({ attributes: { PartName, Extension, ContentType } }) => [
      (PartName ?? Extension)?.toLowerCase(),
      ContentType,
    ]),
  );
  const typeOf = (part: string): string | undefined =>
    declared.get(`/${part.toLowerCase()}`) ?? declared.get(part.slice(part.lastIndexOf('.') + 1).toLowerCase());
  const main = ooxml.mainPart();
  if (!MAIN_TYPES[ooxmlKind(document) ?? '']?.test(typeOf(main) ?? ''))
    faults.push('its main part has the wrong content type');
  if (!Object.values(ooxml.peek(main)?.attributes ?? {}).some((value) => MAIN_NAMESPACE.test(value)))
    faults.push('its main part is in the wrong namespace');
  const used = new Set([main]);
  for (const part of used) {
    if (typeOf(part) === undefined) faults.push(`its part ${part} has no content type`);
    for (const { target } of ooxml.relationships(part).values()) if (ooxml.entries.has(target)) used.add(target);
  }
  return faults;
}
