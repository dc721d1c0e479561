// (undo-levels 100) (default-grid (xspacing 10)) is undo-levels and default-grid/xspacing.
import type { Json } from '../../../kernel/index.js';
import { malformed, malformedAt } from '../../read-failures.js';
import type { Dialect } from '../dialect.js';

type Item = string | Item[];

const TOKEN = /[#;][^\n]*|[()]|[^\s()"]+/y;
const MAX_DEPTH = 64;

export const listsDialect: Dialect = {
  accepts: (_document, text) =>
    text
      .replace(/^[#;].*/gm, '')
      .trimStart()
      .startsWith('('),
  read(_document, text) {
    const values = new Map<string, Json>();
    collect(parse(text), '', values, new Map());
    return { values };
  },
};

function parse(text: string): Item[] {
  const open: Item[][] = [[]];
  for (let at = 0; at < text.length;) {
    TOKEN.lastIndex = at;
    const token = text[at] === '"' ? quotedAt(text, at) : (TOKEN.exec(text)?.[0] ?? ' ');
    if (token === '(') open.push([]);
    else if (token === ')' && open.length > 1) open.at(-2)!.push(open.pop()!);
    else if (token === ')' || open.length > MAX_DEPTH)
      throw malformedAt('as lists', 'a bracket is out of place', text, at);
    else if (!/^[ #;]/.test(token)) open.at(-1)!.push(token.startsWith('"') ? token.slice(1, -1) : token);
    at += token.length;
  }
  if (open.length > 1) throw malformed('as lists', 'a bracket is not closed');
  return open[0]!;
}

function quotedAt(text: string, start: number): string {
  for (let at = start + 1; at < text.length; at += text[at] === '\\' ? 2 : 1)
    if (text[at] === '"') return text.slice(start, at + 1);
  throw malformedAt('as lists', 'a quote is not closed', text, start);
}

/** Words before a list's inner lists name it, as in `(session-info "toplevel" (size 800 600))`. Repeats are numbered. */
function collect(items: Item[], prefix: string, values: Map<string, Json>, uses: Map<string, number>): void {
  for (const item of items) {
    if (typeof item === 'string') continue;
    const words = item.filter((one) => typeof one === 'string');
    const isBranch = words.length < item.length;
    const name = prefix + (isBranch ? words.join(' ') : (words[0] ?? ''));
    const use = uses.set(name, (uses.get(name) ?? 0) + 1).get(name)!;
    const key = use > 1 ? `${name}#${use}` : name;
    if (isBranch) collect(item, `${key}/`, values, uses);
    else values.set(key, words.slice(1).join(' '));
  }
}
