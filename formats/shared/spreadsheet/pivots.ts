import type { Element } from '../../../src/kernel/index.js';
import { areaName, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { member } from './members.js';

/** Each format's own words for an aggregate, in small letters, where the vocabulary has another. */
const AGGREGATES = new Map([
  ['auto', 'sum'],
  ['countnums', 'count'],
  ['stddev', 'stdev'],
  ['stddevp', 'stdevp'],
]);

export interface Pivot {
  source: string;
  /** The cells that it fills. */
  area: Area | undefined;
  /** Fields, by their headings in the source. */
  rows: string[];
  columns: string[];
  filters: string[];
  values: { field: string; aggregate: string; isRelative: boolean }[];
}

export function pivot({ source, area, rows, columns, filters, values }: Pivot): Element {
  const said = values.map(({ field, aggregate, isRelative }) => {
    const word = aggregate.toLowerCase();
    return `${isRelative ? 'relative ' : ''}${AGGREGATES.get(word) ?? word} of ${field}`;
  });
  return member('pivot', {
    source,
    range: area && areaName(area),
    rows: rows.join('; '),
    columns: columns.join('; '),
    filters: filters.join('; '),
    values: said.join('; '),
  });
}
