import {
  UnreadableError,
  type ContentDecoder,
  type Document,
  type Element,
  type Limits,
} from '../../src/kernel/index.js';
import { childElements, descendants, element, wholeText } from '../../src/toolkit/tree/elements.js';
import { localName, opaque, present } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { ooxmlKind, OoxmlPackage } from '../shared/ooxml/package.js';
import { ooxmlProperties } from '../shared/ooxml/properties.js';
import { parseArea, parseAreas } from '../../src/toolkit/sheets/addresses.js';
import { Budget } from '../shared/spreadsheet/budget.js';
import { flag } from '../shared/spreadsheet/formatting.js';
import { canonicalFormula, sheetName } from '../../src/toolkit/sheets/formula.js';
import { definedName, member } from '../shared/spreadsheet/members.js';
import { areaList } from '../shared/spreadsheet/page.js';
import { WORKBOOK_RULES } from '../shared/spreadsheet/rules.js';
import { Sheet } from '../shared/spreadsheet/sheet.js';
import { DAYS_TO_1904 } from '../shared/spreadsheet/values.js';
import { drawingsOf, sparklinesOf } from './drawings.js';
import { Grid, richString } from './grid.js';
import { all, attributesAt, isOff, isOn, one, relationshipId, stringOf } from './parts.js';
import { pivotOf } from './pivots.js';
import { filtersOf, readConditions, readValidations } from './range-rules.js';
import { setUpOf } from './set-up.js';
import { XlsxStyles } from './styles.js';
import type { XlsxWorkbook } from './workbook.js';
import { ooxmlFaults } from '../shared/ooxml/faults.js';

/** A worksheet's children that nothing here reads, though they mean something. They are kept by their hash. */
const UNREAD = ['scenarios', 'protectedRanges', 'dataConsolidate', 'oleObjects'];

export const xlsxDecoder: ContentDecoder = {
  name: 'xlsx',
  accepts: (document) => ooxmlKind(document) === 'workbook',
  decode,
  streams: true,
  faults: ooxmlFaults,
  rules: WORKBOOK_RULES,
};

function decode(document: Document, limits: Limits): Element {
  const ooxml = new OoxmlPackage(document);
  const main = ooxml.mainPart();
  const root = ooxml.xml(main);
  const dateShift = isOn(attributesAt(root, 'workbookPr').date1904) ? DAYS_TO_1904 : 0;
  const hashOf = (kind: string): unknown => ooxml.entries.get(ooxml.related(main, kind) ?? '')?.sha256;
  const workbook = {
    ooxml,
    styles: new XlsxStyles(ooxml.relatedXml(main, 'styles'), ooxml.relatedXml(main, 'theme')),
    budget: new Budget(limits),
    strings: all(ooxml.relatedXml(main, 'sharedStrings'), 'si').map(richString),
    dateShift,
    print: [...['styles', 'theme', 'sharedStrings'].map(hashOf), dateShift].join(),
  };
  const names = new Map<string, Element[]>();
  for (const name of all(root, 'definedNames', 'definedName')) {
    const scope = name.attributes.localSheetId ?? '';
    if (!names.get(scope)?.push(name)) names.set(scope, [name]);
  }
  const parts = new Set<string>();
  const sheets = all(root, 'sheets', 'sheet').map((entry, index) => {
    const part = ooxml.target(main, relationshipId(entry.attributes)) ?? '';
    const worksheet = parts.has(part) ? undefined : ooxml.xml(part);
    if (!worksheet) throw new UnreadableError('malformed', `the sheet ${entry.attributes.name} has no part of its own`);
    parts.add(part);
    return sheetOf(workbook, { entry, part, worksheet, names: names.get(String(index)) ?? [] });
  });
  const calculation = attributesAt(root, 'calcPr');
  const settings = {
    ...workbook.styles.baseFont,
    protected: flag(isOn(attributesAt(root, 'workbookProtection').lockStructure)),
    calculation: calculation.calcMode === 'manual' ? 'manual' : undefined,
    precision: isOff(calculation.fullPrecision) ? 'as-shown' : undefined,
    iteration: flag(isOn(calculation.iterate)),
    tracked: flag(ooxml.related(main, 'revisionHeaders') !== undefined),
  };
  return element('workbook', present(settings), [
    ...sheets,
    ...namesOf(names.get('') ?? []),
    ...ooxmlProperties(ooxml),
  ]);
}

interface SheetSource {
  /** The workbook's line about the sheet. */
  entry: Element;
  part: string;
  worksheet: Element;
  names: Element[];
}

function sheetOf(workbook: XlsxWorkbook, { entry, part, worksheet, names }: SheetSource): Element {
  const sheet = new Sheet(entry.attributes.name ?? '', workbook.budget);
  new Grid(workbook, sheet).read(worksheet);
  readValidations(worksheet, sheet);
  readConditions(worksheet, workbook.styles, sheet);
  readMarks(worksheet, sheet, (id) => workbook.ooxml.target(part, id));
  readRelated(workbook, part, sheet);
  const unread = childElements(worksheet).filter(({ name }) => UNREAD.includes(localName(name)));
  for (const found of [
    ...filtersOf(worksheet),
    ...drawingsOf(workbook, part),
    ...namesOf(names),
    ...unread.map(opaque),
    ...sparklinesOf(worksheet),
  ]) {
    sheet.members.push(found);
  }
  const builtIn = (name: string): string =>
    areaList(parseAreas(wholeText(names.find(({ attributes }) => attributes.name === `_xlnm.${name}`) ?? '')));
  return sheet.toElement({
    hidden: flag((entry.attributes.state ?? 'visible') !== 'visible'),
    ...setUpOf(worksheet, workbook.styles),
    print_range: builtIn('Print_Area'),
    print_titles: builtIn('Print_Titles'),
  });
}

/** Merges, links and page breaks. */
function readMarks(worksheet: Element, sheet: Sheet, targetOf: (id: string | undefined) => string | undefined): void {
  for (const { attributes } of all(worksheet, 'mergeCells', 'mergeCell')) {
    const area = parseArea(attributes.ref);
    if (area) sheet.merges.push(area);
  }
  for (const { attributes } of all(worksheet, 'hyperlinks', 'hyperlink')) {
    const area = parseArea(attributes.ref);
    const target =
      (targetOf(relationshipId(attributes)) ?? '') + (attributes.location ? `#${attributes.location}` : '');
    if (area && target) sheet.links.push([area, target]);
  }
  for (const [tag, lines] of [
    ['rowBreaks', sheet.rows],
    ['colBreaks', sheet.columns],
  ] as const) {
    for (const { attributes } of all(worksheet, tag, 'brk')) lines.breaks.push(Math.max(0, integer(attributes.id, 0)));
  }
}

/** Comments, tables, pivot tables and controls, which have parts of their own. */
function readRelated({ ooxml, budget }: XlsxWorkbook, part: string, sheet: Sheet): void {
  for (const { kind, target } of ooxml.relationships(part).values()) {
    const root = ['comments', 'table', 'pivotTable', 'ctrlProp'].includes(kind) ? ooxml.xml(target) : undefined;
    if (!root) continue;
    budget.steps(descendants(root).length);
    for (const comment of all(root, 'commentList', 'comment')) {
      const area = parseArea(comment.attributes.ref);
      if (area) sheet.addComment(area.top, area.left, stringOf(one(comment, 'text')));
    }
    if (kind === 'table') {
      const { displayName, ref = '' } = root.attributes;
      sheet.members.push(
        member('name', { name: displayName, formula: `${sheetName(sheet.name)}!${ref}` }),
        ...filtersOf(root),
      );
    } else if (kind === 'pivotTable') {
      sheet.members.push(pivotOf(root, ooxml.relatedXml(target, 'pivotCacheDefinition')));
    } else if (kind === 'ctrlProp') {
      const { objectType, checked = 'Unchecked', sel, val, fmlaLink } = root.attributes;
      const state = { checked: flag(checked !== 'Unchecked'), value: sel ?? val, link: fmlaLink };
      sheet.members.push(member('control', { type: objectType?.toLowerCase(), ...state }));
    }
  }
}

function namesOf(names: Element[]): Element[] {
  return names.flatMap((name) => definedName(name.attributes.name ?? '', canonicalFormula(wholeText(name))));
}
