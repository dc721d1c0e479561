import { columnIndex, columnName, COLUMNS, ROWS, type Position } from './addresses.js';
import { canonicalNumber } from './values.js';

/** A text, a quoted name, a bracket, a number with a signed exponent, a word, spaces, or any other character. */
const TOKEN = /"[^"]*"?|(?:'[^']*'?){1,64}|\[[^\]]*\]?|[0-9.]+[eE][+-][0-9]+|[\w.$#\x80-\uffff]+|[ \t\r\n]+|[^]/g;
const ENDS_OPERAND = /[\w)]$/;
const STARTS_OPERAND = /^[\w$']/;
const VENDOR_PREFIX = /^(?:_XLFN\.|_XLWS\.|COM\.MICROSOFT\.|ORG\.OPENOFFICE\.|ORG\.LIBREOFFICE\.|LEGACY\.){1,2}/;
const REFERENCE = /^(?:(\$?)([A-Z]{1,3}))?(?:(\$?)([0-9]{1,7}))?$/;
const PLAIN_SHEET_NAME = /^(?![A-Za-z]{1,3}[0-9]+$)[A-Za-z_]\w*$/;

/**
 * One spelling for a formula in Excel's syntax, without its `=`: `sum( e2:e23 )` is `SUM(E2:E23)`. A reference to
 * `ownSheet` loses the sheet's name.
 */
export function canonicalFormula(formula: string, ownSheet?: string): string {
  const tokens = formulaTokens(formula);
  const written: string[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const [token = '', next = '', afterNext, third] = tokens.slice(index, index + 4);
    const previous = written.at(-1) ?? '';
    if (next === '!' && !token.startsWith('#')) {
      const sheet = unquoted(token);
      if (sheet !== ownSheet || previous === ':') written.push(`${sheetName(sheet)}!`);
      index++;
    } else if (next === ':' && third === '!' && !namesARow(token)) {
      // The first sheet of a span such as `Jan:Mar!A1`.
      written.push(sheetName(unquoted(token)));
    } else if (' \t\r\n'.includes(token.charAt(0))) {
      // Between two references a space is the operator that intersects them.
      if (ENDS_OPERAND.test(previous) && STARTS_OPERAND.test(next)) written.push(' ');
    } else {
      const word = canonicalToken(token);
      if ((word === 'TRUE' || word === 'FALSE') && next === '(' && afterNext === ')') index += 2;
      written.push(word);
    }
  }
  return written.join('');
}

/** A canonical formula as it reads when copied this far. References wrap round the sheet's edges. */
export function shiftFormula(formula: string, rows: number, columns: number): string {
  const tokens = formulaTokens(formula);
  const shifted = tokens.map((token, index) => {
    const [whole, fixedColumn = '', letters, fixedRow = '', digits] = REFERENCE.exec(token) ?? [];
    const next = tokens[index + 1];
    const inRange = next === ':' || tokens[index - 1] === ':';
    if (!whole || next === '(' || next === '!' || !((letters && digits) || inRange)) return token;
    const column = letters && (fixedColumn ? letters : columnName(wrap(columnIndex(letters) + columns, COLUMNS)));
    const row = digits && (fixedRow ? digits : String(wrap(Number(digits) - 1 + rows, ROWS) + 1));
    return fixedColumn + (column ?? '') + fixedRow + (row ?? '');
  });
  return shifted.join('');
}

export function formulaTokens(formula: string): string[] {
  return formula.match(TOKEN) ?? [];
}

export function sheetName(name: string): string {
  return PLAIN_SHEET_NAME.test(name) ? name : `'${name.replaceAll("'", "''")}'`;
}

export function unquoted(name: string): string {
  return name.startsWith("'") ? name.slice(1).replace(/'$/, '').replaceAll("''", "'") : name;
}

function namesARow(token: string): boolean {
  return REFERENCE.exec(upperCase(token))?.[4] !== undefined;
}

function canonicalToken(token: string): string {
  if (`"'[`.includes(token.charAt(0))) return token;
  return canonicalNumber(upperCase(token).replace(VENDOR_PREFIX, ''));
}

/** Only ASCII, since other letters' capitals depend on the language. */
function upperCase(word: string): string {
  return word.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

function wrap(position: number, size: number): number {
  return ((position % size) + size) % size;
}

/** What a formula in this cell has in common with its copies in other cells. */
export function relativeFormula(formula: string, { row, column }: Position): string {
  return shiftFormula(formula, -row, -column);
}

/** Where it stands, a formula computes the same with or without `$`. */
export function withoutAnchors(formula: string): string {
  return formula.replace(/"[^"]*"|'[^']*'|\$/g, (piece) => (piece === '$' ? '' : piece));
}
