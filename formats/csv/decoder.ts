import type { ContentDecoder, Document, Element, Limits } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { columnName } from '../../src/toolkit/sheets/addresses.js';
import { fieldsOf, separatorIn } from './parse.js';

/** Nothing in such a file says what it is, so its name does. */
const NAME = /\.(?:[ct]sv|[CT]SV)$/;

/** Rows have no number, so that one inserted row is one new member. Empty cells are left out. */
export const csvDecoder: ContentDecoder = {
  name: 'csv',
  accepts: (document) => NAME.test(document.path) && textOf(document) !== undefined,
  decode,
  rules: [
    {
      rule: 'identify',
      at: 'cell',
      by: ['column'],
      fixed: true,
      label: 'column {column}',
      reason: 'a cell is known by its column',
    },
    {
      rule: 'derived',
      at: '/table',
      fields: ['separator'],
      words: ['comma', 'semicolon', 'tab', 'separator', 'separated', 'delimiter', 'delimited'],
      reason: 'the separator counts only where the prompt speaks of it',
    },
    { rule: 'unordered', at: 'cell', reason: 'a cell is placed by its column' },
    { rule: 'role', at: '/table/row', is: 'record' },
    { rule: 'pinned', at: 'cell', reason: 'its column is its place' },
  ],
};

function textOf({ result }: Document): string | undefined {
  return result.shape && result.text;
}

function decode(document: Document, limits: Limits): Element {
  const text = textOf(document) ?? '';
  const hasTabs = document.path.toLowerCase().endsWith('.tsv') && text.includes('\t');
  const separator = separatorIn(text, hasTabs ? '\t' : undefined);
  const rows: Element[] = [];
  let [cells, column, count]: [Element[], number, number] = [[], 0, 0];
  for (const [field, endsRow] of fieldsOf(text, separator)) {
    if (++count > limits.elements) throw pastLimit('elements', limits.elements);
    if (field) cells.push(element('cell', { column: columnName(column) }, [field]));
    column++;
    if (!endsRow) continue;
    rows.push(element('row', {}, cells));
    [cells, column] = [[], 0];
  }
  while (rows.at(-1)?.children.length === 0) rows.pop();
  return element('table', { separator }, rows);
}
