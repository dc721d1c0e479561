const TOKEN =
  /--[^\n]*|\/\*[^]*?(?:\*\/|$)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]?|\d+\.?\d*(?![\w.])|[\w$\u0080-\uffff]+|[<>=!|]+|[^\s;]/g;
const SPELLINGS = new Map([
  ['==', '='],
  ['!=', '<>'],
]);

/** A word, a string with its quotes, a number or a sign; or all that a pair of brackets holds. */
export type Term = string | Term[];

/** A statement without the case, quotes, comments and spacing in which its writers differ. */
export function termsOf(sql: string): Term[] {
  const open: Term[][] = [[]];
  for (const [token] of sql.matchAll(TOKEN)) {
    if (token === '(' && open.length < 100) open.push([]);
    else if (token === ')' && open.length > 1) open.at(-2)!.push(open.pop()!);
    else if (!/^(?:--|\/\*)/.test(token)) open.at(-1)!.push(spelled(token));
  }
  return open.flat();
}

function spelled(token: string): string {
  if (token.startsWith("'")) return token;
  if (/^\d+\.\d*$/.test(token)) return token.replace(/\.?0*$/, '') || '0';
  return SPELLINGS.get(token) ?? token.replace(/^["`[]|["`\]]$/g, '').toLowerCase();
}

export function splitAt(terms: Term[], separator: string): Term[][] {
  const parts: Term[][] = [[]];
  for (const term of terms) {
    if (term === separator) parts.push([]);
    else parts.at(-1)!.push(term);
  }
  return parts;
}

/** What follows the first `word`, or nothing. */
export function after(terms: Term[], word: string): Term[] {
  return terms.includes(word) ? terms.slice(terms.indexOf(word) + 1) : [];
}

export function firstGroup(terms: Term[]): Term[] {
  return terms.find((term) => typeof term !== 'string') ?? [];
}

export function say(terms: Term[]): string {
  const words = terms.map((term) => (typeof term === 'string' ? term : `(${say(term)})`));
  return words.join(' ').replace(/'[^']*'| ,| \. /g, (found) => (found.startsWith("'") ? found : found.trim()));
}
