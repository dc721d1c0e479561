// A column that gets longer numbers is widened, by the application or by the solver, or is not.
import type { Claim, Exception } from '../../../src/kernel/index.js';
import { areaName, areaNames, areasOf, overlap, ROWS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { LEAST } from '../../../src/toolkit/sheets/looks.js';
import { areaOfMember } from '../../../src/toolkit/sheets/workbook.js';
import { checkedBy, concernsOnly, type SheetEdit, type SheetPart } from './sheet-edit.js';

export const sizes: SheetPart = (edit) => {
  const { origins, shown } = edit;
  const columns = [...edit.touched, ...(origins.moved?.top === 0 ? [origins.moved] : [])].flatMap(({ left, right }) =>
    Array.from({ length: right - left + 1 }, (_, offset) => ({ row: 0, column: left + offset })),
  );
  const areas = areasOf(columns).map((area) => ({ ...area, bottom: ROWS - 1 }));
  if (areas.length === 0 || edit.isAllAsked || edit.asks('width', 'fit', 'overflow')) return [];
  const differences = edit.take(({ element }, one) => {
    const area = element.name === 'column' && concernsOnly(one, ['width']) ? areaOfMember(element) : undefined;
    return area !== undefined && areas.some((other) => overlap(area, other));
  });
  const reason = 'its cells change, and it may be fitted to them';
  const free = [edit.freedom(`the width of ${shown.name}!${areaNames(areas)}`, reason)];
  const own = {
    differences,
    checks: [],
    exceptions: edit.allowing(reason, anyWidth(areas)),
    free: edit.seed ? free : [],
  };
  return [own, ...tidying(edit)];
};

/** Who fits one column to its cells often fits them all. A guard sees that none is cut off by that. */
function tidying(edit: SheetEdit): Claim[] {
  const { seed, shown, prompt } = edit;
  const { moved } = edit.origins;
  const isOnlySorted = moved !== undefined && moved.top > 0 && seed?.used.bottom === shown.used.bottom;
  if (!seed || (moved && !isOnlySorted) || !prompt.isRead || edit.asks('leave the rest', 'larger', 'smaller', 'size'))
    return [];
  const table = { ...shown.used, bottom: ROWS - 1 };
  const guard = edit.check('fit', shown.name, 'lines_sized', { lines: areaName(table), fit: true, guard: true });
  return [{ differences: [], checks: [guard], exceptions: edit.allowing(checkedBy(guard), anyWidth([table])) }];
}

export function anyWidth(columns?: Area[]): Exception {
  const matching = { name: 'column', attributes: { width: { at_least: 2 * LEAST.width } } };
  return { allow: 'members', matching, ...(columns && { cells: areaNames(columns) }), fields: ['width'] };
}
