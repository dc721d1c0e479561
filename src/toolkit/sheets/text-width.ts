// About how wide a cell's content is, so that "wide enough" can be judged without the fonts.
import { byName } from '../remembering.js';
import { shownText } from './shown-numbers.js';
import { storedValue, type Attributes } from './values.js';
import type { Workbook, Worksheet } from './workbook.js';
import { lineAt } from './looks.js';

/** In ems, as in Arial. */
const LETTERS: [RegExp, number][] = [
  [/[ijl'|]/, 0.22],
  [/[ ftI.,:;!/()r-]/, 0.3],
  [/[mwMW@%]/, 0.84],
  [/[A-Z]/, 0.68],
  [/[\u2e80-\uffff]/, 1],
];
const USUAL_LETTER = 0.55;
const widthOfLetter = byName((letter) => LETTERS.find(([kind]) => kind.test(letter))?.[1] ?? USUAL_LETTER);
const NARROW_FONTS = /calibri|carlito|times|serif|narrow|condensed|aptos/i;
/** In points. A column that states no width is this wide in Calc, and a little less in others. */
const USUAL_COLUMN = 50;
/** The General format drops decimals to fit. */
const GENERAL_DIGITS = 4;

/** In points. 0 for a text that wraps or shrinks. `model` has the result, where the cell's writer stored none. */
export function widthOfContent(cell: Attributes, book: Workbook, model: Attributes = {}): number {
  const value = storedValue(cell) ?? storedValue(model);
  const usual = book.root.attributes;
  const {
    font = usual.font ?? '',
    font_size: size = usual.font_size ?? '10',
    number_format: format,
    wrap,
    shrink,
  } = cell;
  if (shrink || (typeof value !== 'number' && (typeof value !== 'string' || wrap))) return 0;
  const isPlain = typeof value === 'number' && !format;
  const text = isPlain
    ? String(Number.isInteger(value) ? value : Number(value.toPrecision(GENERAL_DIGITS)))
    : shownText(value, format);
  const ems = text.split('\n').map((line) => [...line].reduce((sum, one) => sum + widthOfLetter(one), 0));
  return Math.max(...ems) * Number(size) * (NARROW_FONTS.test(font) ? 0.88 : 1);
}

export function widthOfColumn(sheet: Worksheet, column: number): number {
  return Number(
    lineAt(sheet, 'column', { row: 0, column }).width ?? sheet.element.attributes.column_width ?? USUAL_COLUMN,
  );
}
