import { parseAreas, type Area } from '../../src/toolkit/sheets/addresses.js';
import { canonicalFormula, sheetName, unquoted } from '../../src/toolkit/sheets/formula.js';

/** A text, a reference in brackets, or an operator that Excel spells otherwise. */
const TOKEN = /"[^"]*"?|\[(?:'[^']*'?|[^'\]]+){0,64}\]?|#[A-Z/0]{3,5}!|[;|~!]/g;
const OPERATORS: Record<string, string> = { ';': ',', '|': ';', '~': ',', '!': ' ' };
const NAMESPACE = /^([a-z]+):(?==|[a-z]+-)/;

/** `of:=SUM([.E2:.E36];[$Rates.B1])` is `SUM(E2:E36,Rates!B1)`. */
export function odfFormula(written: string, ownSheet?: string): string {
  const formula = withoutNamespace(written).replace(/^=/, '');
  if (written.startsWith('msoxl:')) return canonicalFormula(formula, ownSheet);
  const translated = formula.replace(TOKEN, (token) =>
    token.startsWith('[') ? reference(token.slice(1).replace(/\]$/, '')) : (OPERATORS[token] ?? token),
  );
  return canonicalFormula(translated, ownSheet);
}

export function withoutNamespace(formula: string): string {
  return formula.replace(NAMESPACE, '');
}

/** `Orders.A1:Orders.B4 Orders.D1` is `Orders!A1:B4,Orders!D1`. */
export function odfRanges(written: string | undefined): string {
  return splitOutsideQuotes(written ?? '', ' ')
    .filter(Boolean)
    .map(reference)
    .join(',');
}

export function odfAreas(written: string | undefined): Area[] {
  return parseAreas(odfRanges(written));
}

function reference(written: string): string {
  const ends = splitOutsideQuotes(written, ':').map((end) => {
    const dot = end.lastIndexOf('.');
    return { sheet: unquoted(end.slice(0, Math.max(dot, 0)).replace(/^\$/, '')), cell: end.slice(dot + 1) };
  });
  if (written.includes('#REF!')) return '#REF!';
  const sheets = [...new Set(ends.map(({ sheet }) => sheet))].filter(Boolean).map(sheetName);
  const cells = ends.map(({ cell }) => cell);
  const range = cells[0] === cells[1] && /[A-Z]\$?[0-9]/.test(cells[0] ?? '') ? cells[0] : cells.join(':');
  return sheets.length > 0 ? `${sheets.join(':')}!${range}` : `${range}`;
}

function splitOutsideQuotes(text: string, separator: string): string[] {
  const parts = [''];
  for (const piece of text.match(/'[^']*'?|[ :]|[^' :]+/g) ?? []) {
    if (piece === separator) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts;
}
