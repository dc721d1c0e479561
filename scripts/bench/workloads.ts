import {
  database,
  distinctLines,
  drawing,
  repeatedLines,
  report,
  separatedValues,
  spreadsheet,
  unknownXml,
  type Order,
} from './documents.js';
import { photo, printout } from './media.js';

type Edit = (rows: Order[]) => Order[];

/** A document, an edit to draft a task from, and a wrong attempt to grade. */
export interface Workload {
  name: string;
  /** Ten times the usual number of rows, paths, lines or files, or of a picture's squares. */
  size: number;
  file: string;
  write: (rows: Order[]) => string | Buffer;
  /** Further files of the home, by their paths from the document's folder. */
  beside?: (rows: Order[]) => [path: string, text: string][];
  prompt: (rows: Order[]) => string;
  /** How the seed differs from plain orders. */
  prepare?: Edit;
  edit: Edit;
  /** What the attempt does after the edit. */
  damage: Edit;
}

const setQuantity =
  (share: number, quantity: number): Edit =>
  (rows) => {
    const index = Math.floor(rows.length * share);
    return rows.with(index, { ...rows[index]!, quantity });
  };

const ONE_VALUE = {
  prompt: (rows: Order[]) => `Set the quantity of order ${rows[Math.floor(rows.length * 0.75)]!.code} to 777.`,
  edit: setQuantity(0.75, 777),
  damage: setQuantity(0.25, 55),
};
const EVERY_TENTH = {
  prompt: () => 'Apply the changes that the warehouse sent.',
  edit: (rows: Order[]) =>
    rows.flatMap((row, n) => {
      if (n % 30 === 0) return [];
      if (n % 30 === 10) return [row, { ...row, code: `${row.code}-copy` }];
      return n % 30 === 20 ? [{ ...row, quantity: 777 }] : [row];
    }),
};
const SHEET = { ...ONE_VALUE, size: 20_000, file: 'orders.ods', write: (rows: Order[]) => spreadsheet(rows) };
const LINES = { ...ONE_VALUE, size: 200_000, file: 'orders.txt', write: distinctLines };
const XML = { ...ONE_VALUE, size: 100_000, file: 'orders.ledger', write: unknownXml };

const byPrice: Edit = (rows) => rows.toSorted((a, b) => a.price - b.price);
/** Unchanged members split the changed ones into groups, each as large as is still compared pair by pair. */
const nearlyEqual: Edit = (rows) => rows.map((row, n) => (n % 200 ? { ...row, code: `${row.code}b` } : row));

const withAll =
  (fields: Partial<Order>): Edit =>
  (rows) =>
    rows.map((row) => ({ ...row, ...fields }));

export const ONE_CELL: Workload = { ...SHEET, name: 'sheet' };
export const SMALL_TEXT: Workload = { ...LINES, name: 'small-text', size: 4 };

export const WORKLOADS: Workload[] = [
  ONE_CELL,
  { ...SHEET, name: 'sheet-sorted', prompt: () => 'Sort the orders by price.', edit: byPrice },
  {
    ...SHEET,
    name: 'sheet-row-at-top',
    prompt: () => 'Insert a first row: order B-1, 2 of stool at 30.',
    edit: (rows) => [{ code: 'B-1', item: 'stool', quantity: 2, price: 30 }, ...rows],
  },
  { ...SHEET, name: 'sheet-empty-rows', size: 1000, write: (rows) => spreadsheet(rows, rows.length * 1000) },
  {
    ...SHEET,
    name: 'sheet-formulas',
    prompt: () => 'In column E, work out the total of each order with a formula: its quantity times its price.',
    prepare: withAll({ factors: '' }),
    edit: withAll({ factors: 'CD' }),
    damage: (rows) => ONE_VALUE.damage(withAll({ factors: 'DC' })(rows)),
  },
  {
    ...SHEET,
    name: 'sheet-conditional',
    prompt: () => 'Add a conditional format that gives the totals above 5000 a yellow background.',
    edit: withAll({ highlight: '&gt;5000' }),
    damage: (rows) => ONE_VALUE.damage(withAll({ highlight: 'formula-is([.E1]&gt;5000)' })(rows)),
  },
  {
    ...SHEET,
    name: 'sheet-highlighted',
    prompt: () => 'Highlight the orders of lamps in yellow.',
    edit: (rows) => rows.map((row) => ({ ...row, marked: row.item === 'lamp' })),
  },
  {
    ...ONE_VALUE,
    name: 'photo',
    size: 2400,
    file: 'orders.jpg',
    write: photo,
    prompt: () => 'Turn the photo upside down.',
    edit: (rows) => rows.toReversed(),
    damage: (rows) => rows.map((row, n) => (n > rows.length * 0.9 ? { ...row, quantity: 777 } : row)),
  },
  { ...ONE_VALUE, name: 'pdf', size: 12_000, file: 'orders.pdf', write: printout, damage: setQuantity(0.999, 55) },
  { ...ONE_VALUE, name: 'svg', size: 50_000, file: 'orders.svg', write: drawing },
  { ...ONE_VALUE, name: 'odt', size: 20_000, file: 'orders.odt', write: report },
  { ...ONE_VALUE, name: 'csv', size: 100_000, file: 'orders.csv', write: separatedValues },
  { ...ONE_VALUE, name: 'json', size: 100_000, file: 'orders.json', write: (rows) => JSON.stringify(rows) },
  { ...ONE_VALUE, name: 'sqlite', size: 500_000, file: 'orders.db', write: database },
  { ...XML, name: 'xml-shuffled', damage: (rows) => byPrice(ONE_VALUE.damage(rows)) },
  { ...XML, ...EVERY_TENTH, name: 'xml-many-edits' },
  { ...LINES, ...EVERY_TENTH, name: 'lines-many-edits' },
  { ...LINES, name: 'lines-sorted', prompt: () => 'Sort the orders by price.', edit: byPrice },
  { ...LINES, name: 'lines-repeated', write: repeatedLines },
  { ...LINES, name: 'lines-shuffled', damage: byPrice },
  { ...LINES, name: 'lines-nearly-equal', damage: nearlyEqual },
  {
    ...LINES,
    name: 'many-files',
    size: 50_000,
    write: (rows) => distinctLines(rows.slice(rows.length * 0.75).slice(0, 10)),
    // The damage lies in the first half and shows in a file. The edit, in the second, shows only in the document.
    beside: (rows) =>
      rows.map((row, n) => [
        `archive/${n % 100}/${row.code}.txt`,
        n < rows.length / 2 ? distinctLines([row]) : row.code,
      ]),
  },
];
