// A database carries SQL of its own, and nothing can interrupt a statement here. So only SQL that surely ends is run:
// never a view, a virtual table only by a known module, and a computed column only when it is cheap.

import { keywordsOf } from './schema.js';

const TOKEN = /[0-9a-z_]+|[^ \t\r\n\f]/gu;
const OPERAND = /^[^-+*/%<>=!|&~(),.]/;

/** Keywords, and functions whose time and result are no larger than their arguments. */
const BEFORE_A_PARENTHESIS = new Set(
  (
    'abs and as between case cast coalesce date datetime else ifnull iif in is json_extract julianday length lower max ' +
    'min not nullif or round substr then time typeof upper when'
  ).split(' '),
);

export function isVirtual(sql: string): boolean {
  return /^CREATE\W+VIRTUAL\b/i.test(keywordsOf(sql));
}

/** Full-text and R-tree tables, but for those that name a function to unpack their content with. */
export function hasKnownModule(sql: string): boolean {
  return /^[^(]*\bUSING\s+(?:fts[345]|rtree)\s*\(/i.test(keywordsOf(sql)) && !/compress/i.test(sql);
}

/**
 * Whether a table's generated columns, `AS (...)`, handle each stored byte at most `mostCopies` times.
 * Each may build on the one before, so their numbers of operands multiply.
 */
export function computesCheaply(sql: string, mostCopies: number): boolean {
  let [copies, depth, operands, previous] = [1, 0, 0, ''];
  for (const [token] of keywordsOf(sql).toLowerCase().matchAll(TOKEN)) {
    if (depth > 0) {
      const isCall = token === '(' && OPERAND.test(previous);
      if (token === 'like' || token === 'glob' || (isCall && !BEFORE_A_PARENTHESIS.has(previous))) return false;
      operands += Number(OPERAND.test(token));
      depth += Number(token === '(') - Number(token === ')');
      if (depth === 0 && (copies *= Math.max(operands, 1)) > mostCopies) return false;
    } else if (token === '(' && previous === 'as') [depth, operands] = [1, 0];
    previous = token;
  }
  return true;
}
