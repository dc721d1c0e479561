import type { ContentDecoder, Document, Element, Limits } from '../../src/kernel/index.js';
import { childElements, element, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { odfProperties } from '../shared/odf/properties.js';
import { Archive } from '../shared/office/archive.js';
import { opaque, present } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { areaAt, parseArea, parseAreas } from '../../src/toolkit/sheets/addresses.js';
import { Budget } from '../shared/spreadsheet/budget.js';
import { flag } from '../shared/spreadsheet/formatting.js';
import type { Lines } from '../shared/spreadsheet/lines.js';
import { definedName, filter, type Criterion } from '../shared/spreadsheet/members.js';
import { areaList } from '../shared/spreadsheet/page.js';
import { flatten } from '../shared/spreadsheet/regions.js';
import { WORKBOOK_RULES } from '../shared/spreadsheet/rules.js';
import { Sheet } from '../shared/spreadsheet/sheet.js';
import { DAYS_TO_1904 } from '../shared/spreadsheet/values.js';
import { listed, textAt } from '../shared/spreadsheet/walks.js';
import { CellReader } from './cells.js';
import { picturesOf, readObjects } from './objects.js';
import { gnumericFormula, isOn } from './parts.js';
import { setUpOf } from './set-up.js';
import { BASE_FONT, readStyles } from './styles.js';
import { xmlFaults } from '../text/faults.js';

const OPERATORS = new Map(Object.entries({ eq: '=', ne: '<>', gt: '>', gte: '>=', lt: '<', lte: '<=' }));

export const gnumericDecoder: ContentDecoder = {
  name: 'gnumeric',
  accepts: (document) => rootOf(document)?.name === 'gnm:Workbook',
  decode,
  faults: xmlFaults,
  wrappers: ['gzip'],
  rules: WORKBOOK_RULES,
};

function rootOf({ result }: Document): Element | undefined {
  return result.shape === 'tree' ? result.view.root : undefined;
}

function decode(document: Document, limits: Limits): Element {
  const root = rootOf(document) ?? element('gnm:Workbook');
  const [budget, pictures, sizes] = [new Budget(limits), picturesOf(root), listed(root, 'gnm:SheetNameIndex')];
  const convention =
    firstChild(root, 'gnm:Calculation')?.attributes['gnm:DateConvention'] ?? textAt(root, 'gnm:DateConvention');
  const cells = new CellReader(convention.includes('1904') ? DAYS_TO_1904 : 0);
  const sheets = listed(root, 'gnm:Sheets').map((source, index) => {
    const sheet = new Sheet(textAt(source, 'gnm:Name'), budget);
    const size = sizes[index]?.attributes;
    const whole = areaAt(0, 0, integer(size?.['gnm:Rows'], 65_536), integer(size?.['gnm:Cols'], 256));
    cells.read(source, sheet, flatten(readStyles(source, sheet, whole), budget));
    readObjects(source, sheet, pictures);
    return finish(source, sheet);
  });
  const isProtected = listed(root, 'gnm:Attributes').some(
    (setting) => textAt(setting, 'gnm:name').endsWith('::is_protected') && isOn(textAt(setting, 'gnm:value')),
  );
  const calculation = isOn(firstChild(root, 'gnm:Calculation')?.attributes.ManualRecalc) ? 'manual' : undefined;
  const meta = firstChild(root, 'office:document-meta');
  const properties = odfProperties({
    archive: new Archive(document),
    content: root,
    body: root,
    styles: undefined,
    meta,
  });
  return element('workbook', present({ ...BASE_FONT, protected: flag(isProtected), calculation }), [
    ...sheets,
    ...namesOf(root),
    ...properties,
  ]);
}

function finish(source: Element, sheet: Sheet): Element {
  const page = firstChild(source, 'gnm:PrintInformation');
  readLines(listed(source, 'gnm:Cols'), listed(page, 'gnm:hPageBreaks'), sheet.columns);
  readLines(listed(source, 'gnm:Rows'), listed(page, 'gnm:vPageBreaks'), sheet.rows);
  for (const merge of listed(source, 'gnm:MergedRegions')) {
    const area = parseArea(wholeText(merge));
    if (area) sheet.merges.push(area);
  }
  const unread = listed(source, 'gnm:Scenarios').map(opaque);
  for (const found of [...listed(source, 'gnm:Filters').flatMap(filtersOf), ...namesOf(source), ...unread])
    sheet.members.push(found);
  const builtIn = (wanted: string): string => {
    const name = listed(source, 'gnm:Names').find((one) => textAt(one, 'gnm:name') === wanted);
    return areaList(parseAreas(gnumericFormula(textAt(name, 'gnm:value'))));
  };
  const repeated = ['top', 'left'].flatMap((side) =>
    parseAreas(firstChild(page, `gnm:repeat_${side}`)?.attributes.value),
  );
  const printed = { print_range: builtIn('Print_Area'), print_titles: areaList(repeated) || builtIn('Print_Titles') };
  return sheet.toElement({ ...setUpOf(source), ...printed });
}

function readLines(written: Element[], breaks: Element[], lines: Lines): void {
  for (const { attributes } of written) {
    lines.add(integer(attributes.No, -1), integer(attributes.Count, 1), {
      size: isOn(attributes.HardSize) ? parseDecimal(attributes.Unit ?? '') : undefined,
      hidden: isOn(attributes.Hidden),
      level: integer(attributes.OutlineLevel, 0),
    });
  }
  for (const { attributes } of breaks) {
    if (attributes.type === 'manual') lines.breaks.push(Math.max(0, integer(attributes.pos, 0)));
  }
}

function filtersOf(written: Element): Element[] {
  const area = parseArea(written.attributes.Area);
  return area ? [filter(area, true, childElements(written).flatMap(criteriaOf))] : [];
}

/** Gnumeric writes a test's value as `ValueType0`, and its type as `Value0`. */
function criteriaOf({ attributes }: Element): Criterion[] {
  const offset = integer(attributes.Index, 0);
  if (attributes.Type !== 'expr') return [[offset, (attributes.Type ?? '') + (attributes.count ?? '')]];
  return ['0', '1'].flatMap((index): Criterion[] => {
    const operator = attributes[`Op${index}`];
    return operator ? [[offset, (OPERATORS.get(operator) ?? operator) + (attributes[`ValueType${index}`] ?? '')]] : [];
  });
}

function namesOf(holder: Element): Element[] {
  return listed(holder, 'gnm:Names').flatMap((name) =>
    definedName(textAt(name, 'gnm:name'), gnumericFormula(textAt(name, 'gnm:value'))),
  );
}
