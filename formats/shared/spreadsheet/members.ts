import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import { sha256 } from '../../../src/toolkit/hashes.js';
import { present } from '../office/attributes.js';
import { areaName, columnName, COLUMNS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { flag, type Settings } from './formatting.js';

const INTERNAL_NAME =
  /^(?:_xl|__Anonymous_Sheet_DB__|Excel_BuiltIn_|Print_Area|Print_Titles|Sheet_Title|_FilterDatabase)/;

/** One test of a filter, such as `>3` or `=Flour`, on the column this far into its range. */
export type Criterion = [offset: number, test: string];

export function member(tag: string, settings: Settings): Element {
  return element(tag, present(settings));
}

/** A filter is known by its header cells: how far down its range goes depends on what was selected. */
export function filter(area: Area, buttons: boolean, criteria: Criterion[]): Element {
  const tests = criteria.map(([offset, test]) =>
    Buffer.from(columnName((area.left + Math.abs(offset)) % COLUMNS) + test),
  );
  return member('filter', {
    range: areaName({ ...area, bottom: area.top }),
    buttons: flag(buttons),
    criteria: tests.sort((a, b) => a.compare(b)).join('; '),
  });
}

/** The hash that an archive's entry would have, for a picture saved as base64. */
export function pictureHash(base64: string): string {
  return sha256(Buffer.from(base64.replace(/[^A-Za-z0-9+/]/g, ''), 'base64')).slice(0, 16);
}

/** A named range or formula, unless an application made the name for itself: for a sort, a filter or printing. */
export function definedName(name: string, formula: string): Element[] {
  return name === '' || INTERNAL_NAME.test(name) ? [] : [member('name', { name, formula })];
}
