import type { Element, Json, Site, ViewPath } from '../../../kernel/index.js';
import { compactJson, isJsonObject, ownValue } from '../json-values.js';
import { isGeneratedId } from '../naming/index.js';
import { parseDecimal } from '../../text/numbers.js';

export type Scalar = string | number | boolean;

const SHOWN = 60;
/** For each part of a view, known by one key: the members that the file holds, unlike those that only describe it. */
const HELD = new Map([
  ['children', ['attributes', 'children']],
  ['line_end', ['lines']],
  ['root', ['root']],
  ['entry_count', ['entries']],
  ['view_error', ['view']],
  ['primary_key', ['rows']],
]);

export function isScalar(value: Json | undefined): value is Scalar {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

export function asElement(value: Json | undefined): Element | undefined {
  return Array.isArray(ownValue(value, 'children')) && ownValue(value, 'attributes') ? (value as Element) : undefined;
}

export function valueAt(view: Json | undefined, path: ViewPath): Json | undefined {
  return path.reduce((held, key) => (Array.isArray(held) ? held[Number(key)] : ownValue(held, String(key))), view);
}

export function* membersOf({ path, value }: Site): Iterable<Site> {
  if (Array.isArray(value))
    for (const [index, member] of value.entries()) yield { path: [...path, index], value: member };
  if (!isJsonObject(value)) return;
  const keys = Object.keys(value);
  const held = path.at(-1) === 'attributes' ? undefined : keys.map((key) => HELD.get(key)).find(Boolean);
  for (const key of held?.every((one) => keys.includes(one)) ? held : keys)
    if (!key.startsWith('xmlns')) yield { path: [...path, key], value: value[key] ?? null };
}

/** The site and all that it holds, in document order. */
export function* sitesUnder(top: Site): Iterable<Site> {
  const pending: Iterator<Site>[] = [[top].values()];
  while (pending.length > 0) {
    const next = pending.at(-1)!.next();
    if (next.done) pending.pop();
    else {
      yield next.value;
      if (typeof next.value.value === 'object') pending.push(membersOf(next.value)[Symbol.iterator]());
    }
  }
}

/** The texts, numbers and flags at or under a site, without the blank ones. */
export function* valuesUnder(top: Site): Iterable<Site<Scalar>> {
  for (const { path, value } of sitesUnder(top)) if (isScalar(value) && /\S/.test(String(value))) yield { path, value };
}

export function wholeView(view: Json | undefined): Site {
  return { path: [], value: view ?? null };
}

/** Whether the value is an id or refers to one, as in `id`, `xml:id`, `task-id` and `ItemID`. */
export function holdsId({ path }: Pick<Site, 'path'>): boolean {
  const key = path.at(-1);
  return typeof key === 'string' && (/(?:^|[:_-])x?(?:id|Id)$/.test(key) || isGeneratedId(key));
}

/** A value for a message: `"Oslo"`, or `<task> "Write report"`. */
export function sayValue(value: Json | undefined): string {
  if (value === undefined || value === null || isScalar(value)) return compactJson(value ?? null, SHOWN);
  const words = firstOf(valuesUnder(wholeView(value)), 50).find((site) => isWorded(site.value));
  const kind = asElement(value) ? `<${asElement(value)?.name}>` : 'the member';
  return words ? `${kind} with ${sayValue(words.value)}` : kind;
}

/** A place for a message: `line 4`, or `work of <task>`. */
export function sayPath(view: Json | undefined, path: ViewPath): string {
  if (path[0] === 'lines') return `line ${Number(path[1]) + 1}`;
  const holder = asElement(valueAt(view, path.slice(0, -2)));
  if (holder) return `${path.at(-2) === 'attributes' ? path.at(-1) : 'the text'} of <${holder.name}>`;
  return path.findLast((key) => typeof key === 'string') ?? 'the value';
}

/** Two words or more, as people write and programs seldom do. */
export function isWorded(value: Json): boolean {
  return typeof value === 'string' && /\p{L}{2} \p{L}{2}/u.test(value);
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) >= count) break;
  return first;
}

/** One item of each list in turn, so that taking a few draws on them all. */
export function* inTurn<Item>(lists: Iterable<Item>[]): Iterable<Item> {
  const open = lists.map((list) => list[Symbol.iterator]());
  for (const list of open) {
    const next = list.next();
    if (next.done) continue;
    open.push(list);
    yield next.value;
  }
}

/** Equal for the spellings of one number, to the digits that programs agree on. */
export function valueKey(value: Scalar): string | number {
  const number = parseDecimal(String(value).trim());
  return number === undefined ? String(value) : Number(number.toPrecision(12));
}

/** The items in an order whose first few already reach over all of them. */
export function* spreadOut<Item>(items: readonly Item[]): Iterable<Item> {
  for (let step = 2 ** Math.ceil(Math.log2(items.length + 1)); step > 1; step /= 2)
    for (let index = step / 2 - 1; index < items.length; index += step) yield items[index]!;
}
