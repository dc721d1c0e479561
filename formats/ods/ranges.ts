import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild } from '../../src/toolkit/tree/elements.js';
import type { Area } from '../../src/toolkit/sheets/addresses.js';
import { pivot } from '../shared/spreadsheet/pivots.js';
import { integer } from '../shared/office/measures.js';
import { definedName, filter, type Criterion } from '../shared/spreadsheet/members.js';
import { unquoted } from '../../src/toolkit/sheets/formula.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { listed } from '../shared/spreadsheet/walks.js';
import { odfAreas, odfFormula, odfRanges } from './formula.js';

export function namesOf(holder: Element): Element[] {
  return listed(holder, 'table:named-expressions').flatMap(({ attributes }) => {
    const name = attributes['table:name'] ?? '';
    const formula =
      odfRanges(attributes['table:cell-range-address']) || odfFormula(attributes['table:expression'] ?? '');
    return definedName(name, formula);
  });
}

/** Filters, named data ranges and pivot tables are listed apart from the sheets that they are on. */
export function readDataRanges(body: Element, sheets: Map<string, Sheet>): void {
  for (const range of [...listed(body, 'table:database-ranges'), ...listed(body, 'table:data-pilot-tables')]) {
    const address = range.attributes['table:target-range-address'];
    const target = odfRanges(address);
    const sheet = sheets.get(unquoted(target.slice(0, Math.max(0, target.lastIndexOf('!')))));
    const [area] = odfAreas(address);
    if (!sheet || !area) continue;
    if (range.name === 'table:data-pilot-table') {
      sheet.members.push(pivotOf(range, area));
      continue;
    }
    sheet.members.push(...definedName(range.attributes['table:name'] ?? '', target));
    const buttons = range.attributes['table:display-filter-buttons'] === 'true';
    const criteria = descendants(range, 'table:filter-condition').flatMap(criteriaOf);
    if (buttons || criteria.length > 0) sheet.members.push(filter(area, buttons, criteria));
  }
}

function criteriaOf(condition: Element): Criterion[] {
  const offset = integer(condition.attributes['table:field-number'], 0);
  const operator = (condition.attributes['table:operator'] ?? '=').replace('!=', '<>');
  const items = childElements(condition, 'table:filter-set-item');
  return (items.length > 0 ? items : [condition]).map(({ attributes }) => [
    offset,
    operator + (attributes['table:value'] ?? ''),
  ]);
}

function pivotOf(table: Element, area: Area): Element {
  const source = firstChild(table, 'table:source-cell-range')?.attributes ?? {};
  const fields = (orientation: string): Element[] =>
    childElements(table, 'table:data-pilot-field').filter(
      ({ attributes }) => attributes['table:orientation'] === orientation && !attributes['table:is-data-layout-field'],
    );
  const heading = ({ attributes }: Element): string => attributes['table:source-field-name'] ?? '';
  return pivot({
    source: odfRanges(source['table:cell-range-address']) || (source['table:name'] ?? ''),
    area,
    rows: fields('row').map(heading),
    columns: fields('column').map(heading),
    filters: fields('page').map(heading),
    values: fields('data').map((field) => ({
      field: heading(field),
      aggregate: field.attributes['table:function'] ?? 'sum',
      isRelative:
        (firstChild(field, 'table:data-pilot-field-reference')?.attributes['table:type'] ?? 'none') !== 'none',
    })),
  });
}
