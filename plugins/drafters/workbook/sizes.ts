// A column that gets longer numbers is widened, by the application or by the solver, or is not.
import type { Exception } from '../../../src/kernel/index.js';
import { areaNames, areasOf, overlap, ROWS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { LEAST } from '../../../src/toolkit/sheets/looks.js';
import { areaOfMember } from '../../../src/toolkit/sheets/workbook.js';
import { concernsOnly, type SheetPart } from './sheet-edit.js';

export const sizes: SheetPart = (edit) => {
  const { origins, shown } = edit;
  const columns = [...edit.touched, ...(origins.moved?.top === 0 ? [origins.moved] : [])].flatMap(({ left, right }) =>
    Array.from({ length: right - left + 1 }, (_, offset) => ({ row: 0, column: left + offset })),
  );
  const areas = areasOf(columns).map((area) => ({ ...area, bottom: ROWS - 1 }));
  if (areas.length === 0 || edit.isAllAsked || edit.asks('width', 'fit')) return [];
  const differences = edit.take(({ element }, one) => {
    const area = element.name === 'column' && concernsOnly(one, ['width']) ? areaOfMember(element) : undefined;
    return area !== undefined && areas.some((other) => overlap(area, other));
  });
  const reason = 'its cells change, and it may be fitted to them';
  const free = [edit.freedom(`the width of ${shown.name}!${areaNames(areas)}`, reason)];
  return [{ differences, checks: [], exceptions: edit.allowing(reason, anyWidth(areas)), free: edit.seed ? free : [] }];
};

export function anyWidth(columns?: Area[]): Exception {
  const matching = { name: 'column', attributes: { width: { at_least: 2 * LEAST.width } } };
  return { allow: 'members', matching, ...(columns && { cells: areaNames(columns) }), fields: ['width'] };
}
