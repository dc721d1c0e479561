// The plants are sorted by Reorder level. Those with the same level may stand in any order.
import { areaName, columnName, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { CONTENT_FIELDS, directLook, lookIn, looksAlike, LOOK_FIELDS } from '../../../src/toolkit/sheets/looks.js';
import { originsOf, rowPrints } from '../../../src/toolkit/sheets/rows.js';
import { sayValue, storedValue, type Value } from '../../../src/toolkit/sheets/values.js';
import type { Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { checkedBy, members, type SheetEdit, type SheetPart } from './sheet-edit.js';

export const sort: SheetPart = (edit) => {
  const table = sortedTable(edit);
  const keys = table ? keysOf(table, edit) : [];
  if (!table || keys.length === 0) return [];
  const { seed, shown } = edit;
  const { origins } = table;
  const area = withTies(table.area, keys, shown);
  const changedLooks = new Set<string>();
  for (const cell of shown.cells) {
    const origin = origins[cell.row - table.area.top];
    if (origin === undefined || cell.column > area.right) continue;
    const from = { row: table.area.top + origin, column: cell.column };
    const moved = seed?.at(from);
    if (moved && looksAlike(moved.attributes, cell.attributes)) continue;
    const [here, there] = [directLook(seed, cell), directLook(seed, from)];
    for (const field in { ...here, ...there, ...lookIn(cell.attributes) })
      if (cell.attributes[field] !== here?.[field] && cell.attributes[field] !== there?.[field])
        changedLooks.add(field);
  }
  const reformatted = LOOK_FIELDS.filter((field) => changedLooks.has(field));
  const check = edit.check('sort', shown.name, 'rows_sorted', {
    range: areaName(area),
    by: keys.map(columnName),
    reformatted: reformatted.length > 0 && reformatted,
  });
  edit.settled.push(area);
  const fields = [...CONTENT_FIELDS, ...LOOK_FIELDS];
  return [
    {
      differences: edit.takeIn([area], 'cell', 'format'),
      checks: [check],
      exceptions: edit.allowing(checkedBy(check), members('cell', [area], fields), members('format', [area])),
      free: [edit.freedom(`the order of rows of ${shown.name} that tie`, 'the prompt does not settle it')],
    },
  ];
};

interface Table {
  area: Area;
  /** For each of its rows, which one that was in the seed. */
  origins: number[];
}

/** The rows from the first that changed places to the last. */
function sortedTable({ seed, shown, origins: { moved } }: SheetEdit): Table | undefined {
  if (!seed || !moved) return undefined;
  const [before, after] = [rowPrints(seed, seed.used), rowPrints(shown, seed.used)];
  const known = new Set(before);
  const changed = after.flatMap((print, row) => (print !== before[row] && known.has(print) ? row : []));
  const [top, bottom] = [changed[0] ?? 0, changed.at(-1) ?? 0];
  const origins = originsOf(before.slice(top, bottom + 1), after.slice(top, bottom + 1));
  if (changed.length < 2 || origins.includes(undefined)) return undefined;
  return { area: { ...seed.used, top, bottom }, origins: origins as number[] };
}

/** A row that stayed where it was may still change places with one that it ties with. */
function withTies(area: Area, keys: number[], shown: Worksheet): Area {
  const keyOf = (row: number): string =>
    keys.map((column) => sayValue(storedValue(shown.at({ row, column })?.attributes))).join();
  let { top, bottom } = area;
  while (top > 0 && keyOf(top - 1) === keyOf(top)) top--;
  while (bottom < shown.used.bottom && keyOf(bottom + 1) === keyOf(bottom)) bottom++;
  return { ...area, top, bottom };
}

let alphabet: Intl.Collator | undefined;

function compare(a: Value, b: Value): number {
  if (typeof a === 'string' && typeof b === 'string')
    return (alphabet ??= new Intl.Collator('en', { sensitivity: 'accent' })).compare(a, b);
  return typeof a === 'number' && typeof b === 'number' ? a - b : 0;
}

/** The columns that the prompt names and that the rows run by. One that only breaks ties must have been asked to. */
function keysOf({ area, origins }: Table, edit: SheetEdit): number[] {
  const { shown, prompt } = edit;
  const valueAt = (index: number, column: number): Value =>
    storedValue(shown.at({ row: area.top + index, column })?.attributes);
  const columns = Array.from({ length: area.right + 1 }, (_, column) => column);
  const headingOf = (column: number): string =>
    shown.cells.find((cell) => cell.column === column && shown.at({ row: cell.row, column: area.right }))?.attributes
      .value ?? '';
  const isLettered = (column: number): boolean => prompt.holds(`column ${columnName(column)}`);
  const named = columns.filter((column) => prompt.names(headingOf(column)) || isLettered(column));
  // "Sort the orders by month" spells Month. Order may run with it by chance, and is named only in passing.
  const spells = (column: number): number => Number(prompt.holds(headingOf(column)) || isLettered(column));
  named.sort((a, b) => spells(b) - spells(a));
  const mentionOf = (column: number): number => {
    const at = prompt.text.toLowerCase().lastIndexOf(headingOf(column).toLowerCase());
    return at < 0 ? NaN : at;
  };
  const keys: number[] = [];
  let ties = origins.slice(1).map((_, index) => index);
  while (ties.length > 0) {
    const goes = (column: number, sign: number): boolean =>
      ties.some((index) => sign * compare(valueAt(index, column), valueAt(index + 1, column)) > 0);
    const isStable = ties.every((index) => origins[index]! < origins[index + 1]!);
    // "Oldest first" names no column, and is about the only one that the rows run by.
    const running = columns.filter((column) => goes(column, 1) !== goes(column, -1));
    const isImplied = keys.length === 0 && running.length === 1 && prompt.isRead;
    const key = named.find((column) => running.includes(column)) ?? (isImplied ? running[0] : undefined);
    if (key === undefined) return keys.length > 0 && !isStable && edit.asks('tie') ? [] : keys;
    // In "sort the plants by price", Plant is named before the key, and so is no second one.
    const isAside = isStable || mentionOf(key) < mentionOf(keys[0] ?? key);
    if (keys.length > 0 && isAside && !edit.asks('tie')) break;
    keys.push(key);
    if (prompt.speaksOf('any order') || prompt.waives('tie')) break;
    ties = ties.filter((index) => valueAt(index, key) === valueAt(index + 1, key));
  }
  return keys;
}
