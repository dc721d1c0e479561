import type { Element } from '../../src/kernel/index.js';
import { isElement } from '../../src/toolkit/tree/elements.js';
import type { Attributes } from '../shared/office/attributes.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { canonicalNumber } from '../../src/toolkit/sheets/values.js';
import { booleanValue, dateValue, durationValue, formulaValue } from '../shared/spreadsheet/values.js';
import { odfFormula } from './formula.js';

/** The text of a cell that holds one unformatted paragraph or nothing, as nearly all do. */
export function simpleText({ children }: Element): string | undefined {
  const [paragraph] = children;
  if (paragraph === undefined) return '';
  if (children.length > 1 || !isElement(paragraph) || paragraph.name !== 'text:p') return undefined;
  const [text] = paragraph.children;
  return paragraph.children.length === 1 && typeof text === 'string' ? text : undefined;
}

/** What a cell holds, given the text that it shows. An empty cell holds nothing. */
export function contentOf(attributes: Attributes, shown: string, sheet: Sheet): Attributes | undefined {
  const value = valueOf(attributes, shown);
  const formula = attributes['table:formula'];
  return formula ? formulaValue(odfFormula(formula, sheet.name), value?.value) : value;
}

function valueOf(attributes: Attributes, shown: string): Attributes | undefined {
  switch (attributes['office:value-type']) {
    case 'float':
    case 'percentage':
    case 'currency':
      return { value: canonicalNumber(attributes['office:value'] ?? shown), type: 'number' };
    case 'date':
      return dateValue(attributes['office:date-value'] ?? shown);
    case 'time':
      return durationValue(attributes['office:time-value'] ?? shown);
    case 'boolean':
      return booleanValue(attributes['office:boolean-value'] === 'true');
    default: {
      const value = attributes['office:string-value'] || shown;
      return value ? { value, type: 'text' } : undefined;
    }
  }
}
