import type { Element } from '../../src/kernel/index.js';
import { wholeText } from '../../src/toolkit/tree/elements.js';
import type { Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { areaAt, isOnSheet, type Area } from '../../src/toolkit/sheets/addresses.js';
import { byteLength } from '../shared/spreadsheet/budget.js';
import { PLAIN } from '../shared/spreadsheet/formatting.js';
import { canonicalFormula, shiftFormula } from '../../src/toolkit/sheets/formula.js';
import { canonicalNumberFormat } from '../../src/toolkit/sheets/number-format.js';
import { patchAt, type Strip } from '../shared/spreadsheet/regions.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { booleanValue, formulaValue, serialValue } from '../shared/spreadsheet/values.js';
import { listed } from '../shared/spreadsheet/walks.js';
import { gnumericFormula, isOn } from './parts.js';

const TYPES = { boolean: '20', integer: '30', float: '40', error: '50' };

/** Reads the cells of a file's sheets, which may share formulas with each other. */
export class CellReader {
  private readonly shared = new Map<string, { formula: string; origin: Area }>();

  /** `dateShift` is the days from the usual epoch to the file's. */
  constructor(private readonly dateShift: number) {}

  read(source: Element, sheet: Sheet, formats: Strip[]): void {
    for (const cell of listed(source, 'gnm:Cells')) {
      const { Row: row, Col: column, Rows: rows, Cols: columns, ValueFormat: own } = cell.attributes;
      const area = areaAt(integer(row, -1), integer(column, -1), integer(rows, 1), integer(columns, 1));
      if (!isOnSheet(area)) continue;
      const format = withOwnFormat(patchAt(formats, area.top, area.left)?.format ?? PLAIN, own);
      const content = this.formulaOf(cell, area, sheet) ?? this.valueOf(cell, format);
      if (content) sheet.addCell(area.top, area.left, content, format);
      if (rows !== undefined) sheet.arrays.push(area);
    }
  }

  /** A shared formula is written in its first cell alone. */
  private formulaOf(cell: Element, here: Area, sheet: Sheet): Attributes | undefined {
    const { ExprID: id, ValueType: type, Value: result } = cell.attributes;
    const text = wholeText(cell);
    if (text.startsWith('=') && (type === undefined || result !== undefined)) {
      if (id !== undefined) this.shared.set(id, { formula: gnumericFormula(text.slice(1)), origin: here });
      return formulaValue(gnumericFormula(text.slice(1), sheet.name), result);
    }
    const first = id === undefined ? undefined : this.shared.get(id);
    if (!first) return undefined;
    sheet.budget.steps(byteLength(first.formula) >> 2);
    const shifted = shiftFormula(first.formula, here.top - first.origin.top, here.left - first.origin.left);
    return formulaValue(shifted.includes('!') ? canonicalFormula(shifted, sheet.name) : shifted, result);
  }

  private valueOf(cell: Element, format: Attributes): Attributes | undefined {
    const [type, value] = [cell.attributes.ValueType, wholeText(cell)];
    if (value === '') return undefined;
    if (type === TYPES.float || type === TYPES.integer) return serialValue(value, format.number_format, this.dateShift);
    if (type === TYPES.boolean) return booleanValue(isOn(value));
    return { value, type: type === TYPES.error ? 'error' : 'text' };
  }
}

/** A value remembers how it was typed, which shows where its cell has no number format, or how its parts are set. */
function withOwnFormat(format: Attributes, own: string | undefined): Attributes {
  if (own?.startsWith('@[')) return { ...format, markup: own.slice(1) };
  const numberFormat = own === undefined || format.number_format ? undefined : canonicalNumberFormat(own);
  return numberFormat ? { ...format, number_format: numberFormat } : format;
}
