import type { Element, Json, Pointer, Reading, SelectorStrategy } from '../../../kernel/index.js';
import { childElements, isElement, normalizeSpace, ownText, wholeText } from '../../../toolkit/tree/elements.js';
import { isJsonObject, ownValue } from '../../../toolkit/tree/json-values.js';
import { bestSelector, selectorOf, SiblingIndex } from '../../../toolkit/tree/naming/index.js';
import { remembered } from '../../../toolkit/remembering.js';
import {
  extendPointer,
  formatSelector,
  isExpressible,
  type Condition,
  type Selector,
} from '../../../toolkit/tree/pointers/index.js';

const LONGEST_NAMING_TEXT = 120;

/** One value of a view, with the pointer that a check names it by. */
export interface PointedValue {
  pointer: Pointer;
  /** `text` is an element's whole text, for `text_equals`. A `line` or a `row` has check kinds of its own. */
  kind: 'value' | 'text' | 'line' | 'row';
  value: Json;
  /** Only a position reaches it, so the pointer breaks when a member is inserted before it. */
  note?: 'by_position';
}

interface At {
  pointer: Pointer;
  byPosition: boolean;
}
type Strategies = readonly SelectorStrategy[];
type Values = Generator<PointedValue>;

/** The values of a view in document order. Members are named only as far as the caller reads. */
export function pointedValues(strategies: Strategies, reading: Pick<Reading, 'shape' | 'view'>): Values {
  return inView(strategies, reading as Reading, { pointer: '', byPosition: false });
}

function* inView(strategies: Strategies, { shape, view }: Reading, at: At): Values {
  if (shape === 'tree') yield* inElement(strategies, view.root, down(at, 'root'));
  else if (shape === 'lines')
    for (const [index, line] of view.lines.entries()) yield value(down(at, 'lines', index), 'line', line);
  else if (shape === 'tables') {
    for (const [table, { rows }] of Object.entries(view.tables))
      for (const [index, row] of rows.entries()) yield value(down(at, 'tables', table, 'rows', index), 'row', row);
  } else if (shape === 'entries') {
    for (const [entry, entryAt] of namedMembers(view.entries, down(at, 'entries'))) {
      if (entry.shape) yield* inView(strategies, entry as Reading, down(entryAt, 'view'));
      else yield value(down(entryAt, 'sha256'), 'value', entry.sha256);
    }
  } else yield* inJson(view, at);
}

function* inElement(strategies: Strategies, element: Element, at: At): Values {
  const attributes = Object.entries(element.attributes);
  if (ownText(element) !== '' || attributes.length + element.children.length === 0)
    yield value(at, 'text', wholeText(element));
  for (const [name, held] of attributes) yield value(down(at, 'attributes', name), 'value', held);
  const siblings = new SiblingIndex(element.children);
  const byText = textSelectors(element);
  for (const [index, child] of element.children.entries()) {
    if (!isElement(child)) continue;
    const selector = bestSelector(strategies, child, { aloneIn: [siblings] }) ?? byText(child);
    yield* inElement(strategies, child, member(down(at, 'children'), selector && formatSelector(selector), index));
  }
}

/** Names a child that no attribute names, such as a paragraph, by a short text that no sibling of its tag shares. */
function textSelectors(parent: Element): (child: Element) => Selector | undefined {
  const textsByTag = new Map<string, Map<string, number>>();
  const textOf = (one: Element): string => normalizeSpace(wholeText(one));
  return (child) => {
    const counts = remembered(textsByTag, child.name, () => tally(childElements(parent, child.name).map(textOf)));
    const text: Condition = { on: 'text', value: textOf(child) };
    const names = text.value !== '' && text.value.length <= LONGEST_NAMING_TEXT && counts.get(text.value) === 1;
    return names && isExpressible(text) ? [...selectorOf(child, []), text] : undefined;
  };
}

function tally<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const one of values) counts.set(one, (counts.get(one) ?? 0) + 1);
  return counts;
}

function* inJson(held: Json, at: At): Values {
  if (typeof held !== 'object' || held === null || Object.keys(held).length === 0) yield value(at, 'value', held);
  else if (Array.isArray(held)) for (const [one, oneAt] of namedMembers(held, at)) yield* inJson(one, oneAt);
  else for (const [key, one] of Object.entries(held)) yield* inJson(one, down(at, key));
}

/** Names each member of a list by its first string field that no other member shares. */
function* namedMembers<Member extends Json>(members: Member[], at: At): Generator<[Member, At]> {
  const counts = new Map<string, Map<Json | undefined, number>>();
  const countsOf = (key: string): Map<Json | undefined, number> =>
    remembered(counts, key, () => tally(members.map((one) => ownValue(one, key))));
  for (const [index, one] of members.entries()) {
    const condition = Object.entries(isJsonObject(one) ? one : {})
      .flatMap(([key, held]): Condition[] => (typeof held === 'string' ? [{ on: 'field', key, value: held }] : []))
      .find((candidate) => isExpressible(candidate) && countsOf(candidate.key ?? '').get(candidate.value) === 1);
    yield [one, member(at, condition && formatSelector([condition]), index)];
  }
}

function member(list: At, selector: string | undefined, index: number): At {
  return { pointer: extendPointer(list.pointer, selector ?? index), byPosition: list.byPosition || !selector };
}

function down(at: At, ...segments: (string | number)[]): At {
  return { ...at, pointer: extendPointer(at.pointer, ...segments) };
}

function value({ pointer, byPosition }: At, kind: PointedValue['kind'], held: Json): PointedValue {
  return { pointer, kind, value: held, ...(byPosition && { note: 'by_position' }) };
}
