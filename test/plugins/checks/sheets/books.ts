import type { Check, CheckKind, Documents, Element } from '../../../../src/kernel/index.js';
import { element } from '../../../../src/toolkit/tree/elements.js';

type Entry = string | number | Record<string, string>;

function attributesOf(entry: Entry): Record<string, string> {
  if (typeof entry === 'object') return entry;
  if (typeof entry === 'number') return { value: String(entry), type: 'number' };
  return entry.startsWith('=') ? { formula: entry } : { value: entry, type: 'text' };
}

/** The content view of one sheet, with these cells by address. */
export function sheet(name: string, cells: Record<string, Entry>, ...members: Element[]): Element {
  const filled = Object.entries(cells).map(([address, entry]) => element('cell', { address, ...attributesOf(entry) }));
  return element('sheet', { name }, [...filled, ...members]);
}

/** A workbook whose sheet S holds a small table in A1:C5, and these cells. */
export function orders(cells: Record<string, Entry> = {}, ...members: Element[]): Element {
  const table = { A1: 'Name', B1: 'Units', C1: 'Price', A2: 'Ann', B2: 3, C2: 2.5, A3: 'Bo', B3: 12, C3: 4 };
  const more = { A4: 'Ann', B4: 7, C4: 1.25, A5: 'Cy', B5: 0, C5: 9 };
  return element('workbook', {}, [sheet('S', { ...table, ...more, ...cells }, ...members)]);
}

export function withSheet(book: Element, added: Element): Element {
  return { ...book, children: [...book.children, added] };
}

function documentsOf(root: Element): Documents {
  const content = { decoder: 'xlsx', view: { root, truncated: false }, rules: [] };
  return { digest: () => JSON.stringify(root), content: () => Promise.resolve(content) } as unknown as Documents;
}

/** `pass`, or `fail` or `undecided` with the reason. The seed is `orders()`. */
export async function verdictOf(kind: CheckKind, fields: object, attempt: Element, demonstration = attempt) {
  const check: Check = { kind: kind.name, file: 'book', sheet: 'S', ...fields };
  const { passed, decided, reason } = await kind.evaluate(check, {
    seed: documentsOf(orders()),
    demonstration: documentsOf(demonstration),
    attempt: documentsOf(attempt),
    evaluate: () => Promise.reject(new Error('no check is nested')),
  });
  return passed ? 'pass' : `${decided ? 'fail' : 'undecided'}: ${reason}`;
}
