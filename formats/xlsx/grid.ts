import type { Element } from '../../src/kernel/index.js';
import { childElements, isElement, wholeText } from '../../src/toolkit/tree/elements.js';
import { localName, type Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { areaAt, COLUMNS, isOnSheet, parseArea, ROWS, type Area } from '../../src/toolkit/sheets/addresses.js';
import { byteLength } from '../shared/spreadsheet/budget.js';
import { PLAIN, type Run } from '../shared/spreadsheet/formatting.js';
import { canonicalFormula, shiftFormula } from '../../src/toolkit/sheets/formula.js';
import type { Line } from '../shared/spreadsheet/lines.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { booleanValue, dateValue, formulaValue, serialValue } from '../shared/spreadsheet/values.js';
import { all, attributesAt, decimal, isOn, one, stringOf, unescaped } from './parts.js';
import type { RichString, XlsxWorkbook } from './workbook.js';
import { lacksNames, skimmed } from '../../src/toolkit/tree/unparsed.js';

/** A width counts digits of the workbook's font, and a digit is about this wide for each point of its size. */
const DIGIT_WIDTHS = new Map([
  ['Calibri', 0.4773],
  ['DejaVu Sans', 0.635],
]);
const USUAL_DIGIT_WIDTH = 0.555;
/** The automatic height of a row, for each point of its font's size. */
const LINE_HEIGHT = { least: 1.2, most: 1.39 };

/** A formula may be shared with other rows, or fill them. */
const isPlain = lacksNames((name) => localName(name) === 'f');

const NO_PARTS: Element[] = [];

export function richString(written: Element): RichString {
  const item = skimmed(written);
  const [only] = item.children;
  // Nearly every string is one plain text.
  if (item.children.length === 1 && isElement(only!) && localName(only.name) === 't')
    return { text: unescaped(wholeText(only)), parts: NO_PARTS };
  return { text: stringOf(item), parts: all(item, 'r') };
}

/** Reads a worksheet's columns, rows and cells. A cell's format lies over its row's, and that over its column's. */
export class Grid {
  private readonly shared = new Map<string, { formula: string; origin: Area }>();

  constructor(
    private readonly workbook: XlsxWorkbook,
    private readonly sheet: Sheet,
  ) {}

  read(root: Element): void {
    const usualWidth = decimal(attributesAt(root, 'sheetFormatPr').defaultColWidth);
    for (const column of all(root, 'cols', 'col')) this.readColumn(column.attributes, usualWidth);
    let top = -1;
    for (const row of all(root, 'sheetData', 'row')) {
      top = integer(row.attributes.r, top + 2) - 1;
      if (top >= 0 && top < ROWS) this.readRow(row, top);
    }
  }

  private readColumn(attributes: Attributes, usualWidth: number | undefined): void {
    const first = integer(attributes.min, 0) - 1;
    const count = integer(attributes.max, 0) - first;
    const { font, font_size: fontSize } = this.workbook.styles.baseFont;
    const digit = (decimal(fontSize) ?? 10) * (DIGIT_WIDTHS.get(font ?? '') ?? USUAL_DIGIT_WIDTH);
    const written = decimal(attributes.width) ?? NaN;
    // Some writers mark every width as set by hand, and a column is as narrow without the mark.
    const isSet = isOn(attributes.customWidth) ? !(Math.abs(written - (usualWidth ?? NaN)) < 0.05) : written < 2;
    const width = isSet ? decimal(attributes.width) : undefined;
    this.sheet.columns.add(first, count, lineOf(attributes, width === undefined ? undefined : width * digit));
    this.paintLine(areaAt(0, first, ROWS, count), attributes.style);
  }

  private readRow(row: Element, top: number): void {
    const { attributes } = row;
    this.sheet.rows.add(top, 1, lineOf(attributes, this.heightOf(row)));
    if (isOn(attributes.customFormat)) this.paintLine(areaAt(top, 0, 1, COLUMNS), attributes.s);
    const read = (): void => this.readCells(skimmed(row), top);
    if (isPlain(row)) this.sheet.addCellsOnce(row, top, this.workbook.print, read);
    else read();
  }

  private readCells(row: Element, top: number): void {
    let left = -1;
    for (const cell of row.children) {
      if (!isElement(cell)) continue;
      left = columnOf(cell.attributes.r) ?? left + 1;
      if (left < COLUMNS && localName(cell.name) === 'c') this.readCell(cell, top, left);
    }
  }

  /** Some writers mark every height as set by hand. One that fits the row's largest font is what it would have anyway. */
  private heightOf(row: Element): number | undefined {
    const height = isOn(row.attributes.customHeight) ? decimal(row.attributes.ht) : undefined;
    if (height === undefined) return undefined;
    const { styles } = this.workbook;
    const usual = decimal(styles.baseFont.font_size) ?? 10;
    const formats = childElements(skimmed(row)).map(({ attributes }) => styles.format(attributes.s));
    const largest = formats.reduce((most, format) => Math.max(most, decimal(format.font_size) ?? 0), usual);
    const fits = LINE_HEIGHT.least * largest <= height && height <= LINE_HEIGHT.most * largest;
    return fits && !formats.some(({ wrap }) => wrap) ? undefined : height;
  }

  private paintLine(area: Area, style: string | undefined): void {
    if (!isOnSheet(area)) return;
    const format = this.workbook.styles.format(style);
    this.sheet.layered ||= format !== PLAIN;
    this.sheet.paint(area, format);
  }

  private readCell(cell: Element, row: number, column: number): void {
    const { t: type = 'n', s: style } = cell.attributes;
    const format = this.workbook.styles.format(style);
    let [saved, string, written]: [string, RichString?, Element?] = [''];
    for (const child of cell.children) {
      if (!isElement(child)) continue;
      const name = localName(child.name);
      if (name === 'v') saved = wholeText(child);
      else if (name === 'f') written = child;
      else if (name === 'is') string = richString(child);
    }
    if (type === 's') string = this.workbook.strings[integer(saved, -1)] ?? { text: '', parts: [] };
    const value = this.valueOf(string ? 'str' : type, string?.text ?? saved, format);
    const formula = written && this.formulaOf(written, areaAt(row, column));
    if (formula) this.sheet.addCell(row, column, formulaValue(formula, value?.value), format);
    else if (value) this.sheet.addCell(row, column, value, format, this.runsOf(string, format));
    else this.sheet.paint(areaAt(row, column), format);
  }

  private valueOf(type: string, saved: string, format: Attributes): Attributes | undefined {
    if (saved === '') return undefined;
    if (type === 'n') return serialValue(saved, format.number_format, this.workbook.dateShift);
    if (type === 'b') return booleanValue(isOn(saved));
    if (type === 'd') return dateValue(saved);
    return { value: saved, type: type === 'e' ? 'error' : 'text' };
  }

  private runsOf(string: RichString | undefined, format: Attributes): Run[] | undefined {
    if (!string?.parts.length) return undefined;
    this.sheet.budget.copies(string.parts.length, byteLength(string.text));
    return string.parts.map((part) => {
      const font = one(part, 'rPr');
      return { text: stringOf(part), format: font ? this.workbook.styles.runFormat(font) : format };
    });
  }

  /** A shared formula is written in its first cell alone. */
  private formulaOf(written: Element, here: Area): string | undefined {
    const { t: kind, si: id = '', ref } = written.attributes;
    const formula = canonicalFormula(wholeText(written).replace(/^=/, ''), this.sheet.name);
    if (kind === 'array') this.sheet.arrays.push(parseArea(ref) ?? here);
    if (kind !== 'shared') return formula;
    if (formula) this.shared.set(id, { formula, origin: here });
    const first = this.shared.get(id);
    if (formula || !first) return formula;
    this.sheet.budget.steps(byteLength(first.formula) >> 3);
    return shiftFormula(first.formula, here.top - first.origin.top, here.left - first.origin.left);
  }
}

function columnOf(address: string | undefined): number | undefined {
  let column = 0;
  for (let index = 0; index < 3; index++) {
    const letter = (address?.charCodeAt(index) ?? NaN) - 64;
    if (!(letter >= 1 && letter <= 26)) break;
    column = column * 26 + letter;
  }
  return column > 0 ? column - 1 : undefined;
}

function lineOf(attributes: Attributes, size: number | undefined): Line {
  return { size, hidden: isOn(attributes.hidden), level: integer(attributes.outlineLevel, 0) };
}
