// {"kind": "has_pivot", "file": "sales.xlsx", "sheet": "Sheet2", "source": "Sheet1!A1:D11", "rows": ["Channel"], "values": ["sum of Sales"]}
import { cellName, holdsCell, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { whyIllegible } from '../../../src/toolkit/sheets/legibility.js';
import { isReference, resolvedTerms } from '../../../src/toolkit/sheets/references.js';
import { storedValue } from '../../../src/toolkit/sheets/values.js';
import type { Cell, Placed, Workbook, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { firstMiss, saySheet, sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';

export interface HasPivot extends SheetCheck {
  /** Its source must have these rows, in whichever columns. */
  source: string;
  /** Fields, by their headings. */
  rows?: string[];
  columns?: string[];
  filters?: string[];
  /** Such as `sum of Sales`. */
  values?: string[];
  /** Its rows and its columns may change places. */
  either_way?: boolean;
  /** Its first cell. */
  at?: string;
}

type Fields = Pick<HasPivot, 'rows' | 'columns' | 'filters' | 'values'>;

export const hasPivot = sheetKind<HasPivot>({
  name: 'has_pivot',
  fields(zod) {
    const list = zod.array(zod.string()).optional();
    const lists = { rows: list, columns: list, filters: list, values: list };
    return { source: zod.string(), ...lists, either_way: zod.boolean().optional(), at: zod.string().optional() };
  },
  wants: (check) =>
    `${saySheet(check)} has a pivot table of ${sayFields(check)}, from ${check.source}${check.at ? `, at ${check.at}` : ''}`,
  miss(check, scene) {
    const { sheet, shown, shownBook } = scene;
    const model = shown.placed('pivot').find((one) => !otherDefinition(check, one, shown, shownBook));
    const misses = sheet
      .placed('pivot')
      .map((one) => otherDefinition(check, one, sheet, scene.book) ?? (model && otherFigures(one, model, scene)));
    return misses.includes(undefined) ? undefined : (misses.at(-1) ?? 'it has none');
  },
});

function fieldsOf({ attributes }: Placed): Fields {
  const [rows, columns, filters, values] = ['rows', 'columns', 'filters', 'values'].map((part) =>
    attributes[part]?.split('; '),
  );
  return { rows, columns, filters, values };
}

function sayFields({ rows = [], columns = [], filters = [], values = [] }: Fields): string {
  const by = [rows.join(' and '), columns.length > 0 && `${columns.join(' and ')} across`].filter(Boolean);
  const filtered = filters.length > 0 ? `, filtered by ${filters.join(' and ')}` : '';
  return `${values.map((value) => `the ${value}`).join(' and ') || 'no values'}${by.length ? ` by ${by.join(', with ')}` : ''}${filtered}`;
}

/** Any field that is always filled counts alike, and the figures show whether it was. */
function definition({ rows = [], columns = [], filters = [], values = [] }: Fields, eitherWay = false): string {
  const counted = values.map((value) => value.replace(/^((?:relative )?count) of [^]*$/, '$1'));
  const groups = eitherWay ? [[...rows, ...columns].sort()] : [rows, columns];
  return JSON.stringify([groups, [...filters].sort(), counted.sort()]);
}

function otherDefinition(check: HasPivot, pivot: Placed, sheet: Worksheet, book: Workbook): string | undefined {
  const { area, attributes } = pivot;
  if (definition(fieldsOf(pivot), check.either_way) !== definition(check, check.either_way))
    return `its pivot table is of ${sayFields(fieldsOf(pivot))}`;
  if (sourceRows(attributes.source ?? '', sheet, book) !== sourceRows(check.source, sheet, book))
    return `its pivot table is from ${attributes.source}`;
  const corner = cellName(area.top, area.left);
  return check.at && check.at !== corner ? `its pivot table is at ${corner}` : undefined;
}

function sourceRows(source: string, from: Worksheet, book: Workbook): string {
  const [reference] = resolvedTerms(source, book, from).filter(isReference);
  const sheet = reference && book.sheetCalled(reference.sheet ?? from.name);
  if (!sheet) return source;
  const filled = cellsIn(sheet, reference.area);
  return `${sheet.name} ${filled[0]?.row} ${filled.at(-1)?.row}`;
}

function cellsIn(sheet: Worksheet, area: Area): Cell[] {
  return sheet.cells.filter(({ row, column }) => holdsCell(area, row, column));
}

/** The cells are what a reader gets, and need not follow the definition. Grand totals may be on or off. */
function otherFigures(pivot: Placed, model: Placed, { sheet, shown, shownBook }: Scene): string | undefined {
  const [cells, wanted] = [cellsIn(sheet, pivot.area), cellsIn(shown, model.area)];
  const figureOf = ({ attributes }: Cell): string | undefined => {
    const value = storedValue(attributes);
    return typeof value === 'number' ? value.toPrecision(10) : undefined;
  };
  const texts = new Set(cells.map(({ attributes }) => attributes.value));
  const [source] = resolvedTerms(model.attributes.source ?? '', shownBook, shown).filter(isReference);
  const data = source && shownBook.sheetCalled(source.sheet ?? shown.name);
  const items = new Set(
    (data ? cellsIn(data, source.area) : []).flatMap(({ row, attributes }) =>
      row > source!.area.top ? [attributes.value] : [],
    ),
  );
  const lost = wanted.find(
    ({ attributes: { type, value } }) => type === 'text' && items.has(value) && !texts.has(value),
  );
  if (lost) return `its pivot table does not show ${lost.attributes.value}`;
  const [figures, known] = [new Set(cells.map(figureOf)), new Set(wanted.map(figureOf))];
  const isTotal = ({ row, column }: Cell, { area, attributes }: Placed): boolean =>
    (row === area.bottom && attributes.rows !== undefined) ||
    (column === area.right && attributes.columns !== undefined);
  const isNested = [pivot, model].some((one) => (fieldsOf(one).rows?.length ?? 0) > 1);
  const missing = wanted.find((cell) => !figures.has(figureOf(cell)) && !isTotal(cell, model));
  const stray = cells.find(
    (cell) => !known.has(figureOf(cell)) && !(isTotal(cell, pivot) && figures.size > known.size),
  );
  // Nested fields may have subtotals, so one table's figures need only be among the other's.
  if (isNested ? missing && stray : (missing ?? stray))
    return stray
      ? `its pivot table shows ${stray.attributes.value} in ${sheet.say(stray)}`
      : `its pivot table does not show ${missing?.attributes.value}`;
  if (figures.size <= 1 && known.size > 1) return 'its pivot table shows no figures';
  return firstMiss(cells, (cell) => {
    const why = whyIllegible(cell, { sheet }, { sheet: undefined });
    return (
      why && !whyIllegible(wanted.at(-1) ?? cell, { sheet: shown }, { sheet: undefined }) && `${sheet.say(cell)} ${why}`
    );
  });
}
