import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild } from '../../src/toolkit/tree/elements.js';
import { integer } from '../shared/office/measures.js';
import { definedName, filter, member, type Criterion } from '../shared/spreadsheet/members.js';
import { unquoted } from '../shared/spreadsheet/formula.js';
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
      sheet.members.push(pivotOf(range));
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

/** What it sums up is in its cells. */
function pivotOf(table: Element): Element {
  const source = firstChild(table, 'table:source-cell-range')?.attributes['table:cell-range-address'];
  return member('pivot', { source: odfRanges(source) });
}
