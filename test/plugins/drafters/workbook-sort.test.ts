import { workbookDrafter } from '../../../plugins/drafters/workbook-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { cell, ods, row } from '../../formats/spreadsheet/workbooks.js';

const ORDERS = [
  ['Order', 'Month', 'Customer'],
  ['A-1', '2024-01', 'Kim'],
  ['A-2', '2024-02', 'Ann'],
  ['A-3', '2024-02', 'Lou'],
  ['A-4', '2024-03', 'Bo'],
];
const text = (value: string) => cell('office:value-type="string"', value);
const inOrder = (...rows: number[]) => ods([0, ...rows].map((n) => row(ORDERS[n]!.map(text).join(''))).join(''));

describe('a sort after which two columns run in order', () => {
  const edit = { file: 'Documents/orders.ods', before: inOrder(4, 2, 1, 3), after: inOrder(1, 2, 3, 4) };
  const [tieTurned, reversed] = [inOrder(1, 3, 2, 4), inOrder(4, 3, 2, 1)];
  testDrafter(
    workbookDrafter,
    {
      drafts: {
        'by the heading that the prompt spells': {
          ...edit,
          prompt: 'Sort the orders by Month.',
          right: [tieTurned],
          wrong: [reversed],
        },
        'by the first of two that it spells': {
          ...edit,
          prompt: 'Sort by Order. The Month stays as it is.',
          wrong: [tieTurned, reversed],
        },
        'by one in the plural, where that breaks ties': {
          ...edit,
          prompt: 'Sort by Month, then by orders.',
          wrong: [tieTurned, reversed],
        },
        'by one in the plural, where that comes first': {
          ...edit,
          prompt: 'Sort by orders, then by Month.',
          wrong: [tieTurned, reversed],
        },
      },
      leaves: { 'sorted lines of text': { prompt: 'Sort the lines.', before: 'b\na\n', after: 'a\nb\n' } },
    },
    it,
  );
});
