import type { Element } from '../../src/kernel/index.js';
import { descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { membersOf, type Attributes } from '../shared/office/attributes.js';
import { chartData } from '../shared/prose/charts.js';

/** A chart keeps its data in a table of its own: the names of the series above, and the categories to the left. */
export function plotted(chart: Element, document: Element): Attributes {
  const cellText = (cell: Element): string =>
    cell.attributes['office:value'] ?? wholeText(firstChild(cell, 'text:p') ?? '');
  const [names = [], ...rows] = descendants(firstChild(chart, 'table:table') ?? chart)
    .filter(({ name }) => name === 'table:table-row')
    .map((row) => membersOf(row, 'table:table-cell').map(cellText));
  const series = names.slice(1).map((name, index) => ({ name, values: rows.map((row) => row[index + 1] ?? '') }));
  const isHorizontal = descendants(document).some(({ attributes }) => attributes['chart:vertical'] === 'true');
  return chartData(
    rows.map(([category = '']) => category),
    series,
    isHorizontal,
  );
}
