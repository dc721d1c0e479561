import { areaName, holdsCell, parseArea, type Area } from './addresses.js';
import { formulaTokens, sheetName, unquoted } from './formula.js';
import { storedValue, type Value } from './values.js';
import type { Workbook, Worksheet } from './workbook.js';

export interface Reference {
  /** Undefined for the formula's own sheet. */
  sheet: string | undefined;
  area: Area;
  /** As written, without the sheet. */
  text: string;
}

/** A formula's references, and the tokens between them. */
export type Term = string | Reference;

const CELL = /^\$?[A-Z]{1,3}\$?[0-9]+$/;
const NAME = /^[A-Za-z_\x80-\uffff][\w.\x80-\uffff]*$/;
/** `Sales[Price]`, `Sales[@Price]` or `Sales[[#This Row],[Price]]`, outside quoted text. */
const TABLE_COLUMN = /"[^"]*"|([\w.]+)\[(@|\[#This Row\],)?\[?([^[\]#]+)\]?\]/gi;
const DEEPEST_NAMES = 4;
const LONGEST_FORMULA = 8192;

/** Splits a canonical formula. */
export function termsOf(formula: string): Term[] {
  const tokens = formulaTokens(formula);
  const terms: Term[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const start = tokens[index + 1] === '!' && !tokens[index]!.startsWith('#') ? index + 2 : index;
    const [first = '', colon, second = '', next] = tokens.slice(start, start + 4);
    const range = colon === ':' && next !== '(' && next !== '!' ? parseArea(`${first}:${second}`) : undefined;
    const area = range ?? (CELL.test(first) && colon !== '(' ? parseArea(first) : undefined);
    if (!area) {
      terms.push(tokens[index]!);
      continue;
    }
    const sheet = start > index ? unquoted(tokens[index]!) : undefined;
    terms.push({ sheet, area, text: range ? `${first}:${second}` : first });
    index = range ? start + 2 : start;
  }
  return terms;
}

export function isReference(term: Term): term is Reference {
  return typeof term !== 'string';
}

export function writeTerms(terms: readonly Term[]): string {
  return terms
    .map((term) =>
      isReference(term) ? (term.sheet === undefined ? '' : `${sheetName(term.sheet)}!`) + term.text : term,
    )
    .join('');
}

/** The functions that a formula calls. */
export function functionsIn(terms: readonly Term[]): string[] {
  return terms.filter(
    (term, index): term is string => !isReference(term) && terms[index + 1] === '(' && NAME.test(term),
  );
}

/** The terms of a formula in this row of `sheet`, with defined names and tables' columns replaced by what they stand for. */
export function resolvedTerms(formula: string, book: Workbook, sheet: Worksheet, row = 0): Term[] {
  const plain = formula.includes('[') ? withoutTables(formula, book, sheet, row) : formula;
  let terms = termsOf(plain.replace(/^=/, ''));
  for (let depth = 0; depth < DEEPEST_NAMES && terms.length < LONGEST_FORMULA; depth++) {
    const written = terms;
    const definitions = written.map((term, index) =>
      !isReference(term) && NAME.test(term) && written[index + 1] !== '(' ? book.definition(term, sheet) : undefined,
    );
    if (definitions.every((definition) => definition === undefined)) break;
    terms = [];
    for (const [index, definition] of definitions.entries()) {
      const meant =
        definition === undefined || terms.length > LONGEST_FORMULA ? [written[index]!] : termsOf(definition);
      terms = meant.length > 1 ? terms.concat('(', meant, ')') : terms.concat(meant);
    }
  }
  return terms;
}

function withoutTables(formula: string, book: Workbook, from: Worksheet, row: number): string {
  return formula.replace(TABLE_COLUMN, (whole, name?: string, thisRow?: string, heading?: string) => {
    const [table] = termsOf((name && book.definition(name, from)) ?? '').filter(isReference);
    const sheet = table && book.sheetCalled(table.sheet ?? from.name);
    if (!sheet) return whole;
    const { top, left, bottom, right } = table.area;
    for (let column = left; column <= right; column++) {
      if (sheet.at({ row: top, column })?.attributes.value?.toLowerCase() !== heading?.toLowerCase()) continue;
      const rows = thisRow ? { top: row, bottom: row } : { top: top + 1, bottom };
      return `${sheetName(sheet.name)}!${areaName({ ...rows, left: column, right: column })}`;
    }
    return whole;
  });
}

/** The stored values of the filled cells that `ranges` names. */
export function valuesIn(ranges: string, book: Workbook, from: Worksheet): Value[] {
  return resolvedTerms(ranges, book, from)
    .filter(isReference)
    .flatMap(({ sheet, area }) =>
      (book.sheetCalled(sheet ?? from.name)?.cells ?? []).filter(({ row, column }) => holdsCell(area, row, column)),
    )
    .map(({ attributes }) => storedValue(attributes));
}
