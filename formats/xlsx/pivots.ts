import type { Element } from '../../src/kernel/index.js';
import { parseArea } from '../../src/toolkit/sheets/addresses.js';
import { sheetName } from '../../src/toolkit/sheets/formula.js';
import { integer } from '../shared/office/measures.js';
import { pivot } from '../shared/spreadsheet/pivots.js';
import { all, attributesAt } from './parts.js';

export function pivotOf(table: Element, cache: Element | undefined): Element {
  const source = attributesAt(cache, 'cacheSource', 'worksheetSource');
  const headings = all(cache, 'cacheFields', 'cacheField').map(({ attributes }) => attributes.name ?? '');
  const heading = (index: string | undefined): string | undefined => headings[integer(index, -1)];
  const fields = (list: string, tag: string): string[] =>
    all(table, list, tag).flatMap(({ attributes }) => heading(attributes.x ?? attributes.fld) ?? []);
  const filters = fields('pageFields', 'pageField');
  const area = parseArea(attributesAt(table, 'location').ref);
  // Its filters stand above the range that the file gives, with an empty row between.
  const above = filters.length > 0 ? filters.length + 1 : 0;
  return pivot({
    source: source.name ?? `${sheetName(source.sheet ?? '')}!${source.ref ?? ''}`,
    area: area && { ...area, top: Math.max(0, area.top - above) },
    rows: fields('rowFields', 'field'),
    columns: fields('colFields', 'field'),
    filters,
    values: all(table, 'dataFields', 'dataField').map(({ attributes }) => ({
      field: heading(attributes.fld) ?? '',
      aggregate: attributes.subtotal ?? 'sum',
      isRelative: (attributes.showDataAs ?? 'normal') !== 'normal',
    })),
  });
}
