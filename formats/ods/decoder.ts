import type { ContentDecoder, Document, Element, Limits } from '../../src/kernel/index.js';
import { childElements, element } from '../../src/toolkit/tree/elements.js';
import { odfKind, openOdf } from '../shared/odf/package.js';
import { odfProperties } from '../shared/odf/properties.js';
import { opaque, present } from '../shared/office/attributes.js';
import { Budget } from '../shared/spreadsheet/budget.js';
import { flag, measure, type Settings } from '../shared/spreadsheet/formatting.js';
import { areaList } from '../shared/spreadsheet/page.js';
import { WORKBOOK_RULES } from '../shared/spreadsheet/rules.js';
import { Sheet } from '../shared/spreadsheet/sheet.js';
import { calculationOf } from './calculation.js';
import { controlsOf, drawingsOf, sparklinesOf } from './drawings.js';
import { Grid, HOLDERS } from './grid.js';
import { readConditions, validationsOf } from './range-rules.js';
import { namesOf, readDataRanges } from './ranges.js';
import { setUpOf, viewsOf } from './set-up.js';
import { CellStyles } from './styles.js';
import type { OdsWorkbook } from './workbook.js';
import { odfFaults } from '../shared/odf/faults.js';

/** The children of the body and of a table that are read, or that mean nothing. Any other is kept by its hash. */
const KNOWN = new Set([
  ...HOLDERS.keys(),
  'calcext:conditional-formats',
  'calcext:sparkline-groups',
  'gnm:selections',
  'loext:table-protection',
  'office:forms',
  'table:calculation-settings',
  'table:content-validations',
  'table:data-pilot-tables',
  'table:database-ranges',
  'table:named-expressions',
  'table:shapes',
  'table:table',
  'table:table-column',
  'table:table-row',
  'text:soft-page-break',
]);

export const odsDecoder: ContentDecoder = {
  name: 'ods',
  accepts: (document) => odfKind(document) === 'office:spreadsheet',
  decode,
  streams: true,
  faults: odfFaults,
  rules: WORKBOOK_RULES,
};

function decode(document: Document, limits: Limits): Element {
  const odf = openOdf(document);
  const { body } = odf;
  const [styles, budget] = [new CellStyles(odf), new Budget(limits)];
  const workbook = { odf, styles, budget, validations: validationsOf(body, budget), views: viewsOf(odf) };
  const sheets = childElements(body, 'table:table').map((table) => readSheet(workbook, table));
  readDataRanges(body, new Map(sheets.map(([sheet]) => [sheet.name, sheet])));
  const settings = { ...styles.baseFont, protected: flag(body.attributes['table:structure-protected'] === 'true') };
  return element('workbook', present({ ...settings, ...calculationOf(odf) }), [
    ...sheets.map(([sheet, setUp]) => sheet.toElement(setUp)),
    ...namesOf(body),
    ...unknownIn(body),
    ...odfProperties(odf),
  ]);
}

function readSheet(workbook: OdsWorkbook, table: Element): [Sheet, Settings] {
  const sheet = new Sheet(table.attributes['table:name'] ?? '', workbook.budget);
  const grid = new Grid(workbook, sheet);
  grid.read(table);
  readConditions(table, workbook.styles, sheet);
  const drawings = childElements(table, 'table:shapes').flatMap((shapes) => drawingsOf(workbook, shapes));
  for (const found of [
    ...drawings,
    ...namesOf(table),
    ...unknownIn(table),
    ...sparklinesOf(table),
    ...controlsOf(table),
  ])
    sheet.members.push(found);
  const ofGrid = { column_width: measure(grid.finishColumns()), print_titles: areaList(grid.titles) };
  return [sheet, { ...setUpOf(workbook, table), ...ofGrid }];
}

function unknownIn(holder: Element): Element[] {
  return childElements(holder)
    .filter(({ name }) => !KNOWN.has(name))
    .map(opaque);
}
