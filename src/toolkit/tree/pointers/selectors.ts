import type { Element, Json } from '../../../kernel/index.js';
import { childElements, normalizeSpace, wholeText } from '../elements.js';
import { isJsonObject, ownValue } from '../json-values.js';
import { remembered } from '../../remembering.js';

/** `[KEY=VALUE]`, `[@KEY=VALUE]`, `[>KEY=VALUE]` and `[.=VALUE]`. */
export type Condition =
  { on: 'field' | 'attribute' | 'child'; key: string; value: string } | { on: 'text'; key?: undefined; value: string };

/** All of its conditions must hold. */
export type Selector = readonly Condition[];

const SIGILS = { field: '', attribute: '@', child: '>', text: '.' } as const;

/** Reads an unescaped segment. Undefined when it is no selector. */
export function parseSelector(segment: string): Selector | undefined {
  if (!segment.startsWith('[') || !segment.endsWith(']')) return undefined;
  const conditions = segment.slice(1, -1).split('][').map(parseCondition);
  return conditions.every((condition) => condition !== undefined) ? conditions : undefined;
}

function parseCondition(text: string): Condition | undefined {
  const equals = text.indexOf('=');
  if (equals < 1) return undefined;
  const [key, value] = [text.slice(0, equals), text.slice(equals + 1)];
  if (key === '.') return { on: 'text', value };
  if (key.startsWith('@')) return { on: 'attribute', key: key.slice(1), value };
  if (key.startsWith('>')) return { on: 'child', key: key.slice(1), value };
  return { on: 'field', key, value };
}

/** The unescaped segment; `buildPointer` escapes it. */
export function formatSelector(selector: Selector): string {
  return selector.map((condition) => `[${writtenKey(condition)}=${condition.value}]`).join('');
}

export function writtenKey({ on, key = '' }: Condition): string {
  return SIGILS[on] + key;
}

export function isSelectorValue(value: string): boolean {
  return !value.includes('][') && value.isWellFormed();
}

/** Whether the condition, once written, reads back as itself. */
export function isExpressible(condition: Condition): boolean {
  const [read] = parseSelector(formatSelector([condition])) ?? [];
  return isSelectorValue(condition.value) && read?.on === condition.on && read.key === condition.key;
}

/**
 * The strings of a member that a condition compares with its value.
 * Outside a tree, `>KEY` and `.` are the names of fields like any other.
 */
export function comparedStrings(member: Json, condition: Condition, inTree = true): string[] {
  if (!isJsonObject(member)) return [];
  if (inTree && condition.on === 'text') return [normalizeSpace(wholeText(member as Element))];
  if (inTree && condition.on === 'child')
    return childElements(member as Element, condition.key).map((child) => normalizeSpace(wholeText(child)));
  const value =
    condition.on === 'attribute'
      ? ownValue(ownValue(member, 'attributes'), condition.key)
      : ownValue(member, writtenKey(condition));
  return typeof value === 'string' ? [value] : [];
}

/** `inTree` says that the members are an element's children. */
export function matchesSelector(member: Json, selector: Selector, inTree = true): boolean {
  return selector.every((condition) =>
    comparedStrings(member, condition, inTree).includes(wantedBy(condition, inTree)),
  );
}

function wantedBy({ on, value }: Condition, inTree: boolean): string {
  return inTree && (on === 'text' || on === 'child') ? normalizeSpace(value) : value;
}

export function selectMembers<Member extends Json>(
  members: readonly Member[],
  selector: Selector,
  inTree = true,
): Member[] {
  const lists = selector.map((condition) => indexOf(members, condition, inTree)?.(wantedBy(condition, inTree)));
  const shortest = lists.reduce(
    (best: readonly Json[], list) => (list && list.length < best.length ? list : best),
    members,
  );
  // An attribute rules out most of a long list, and is quick to look at.
  const { key = '', value } = selector.find(({ on }) => on === 'attribute') ?? {};
  const mayMatch = (member: Json): boolean =>
    value === undefined || (member as Partial<Element> | null)?.attributes?.[key] === value;
  return shortest.filter((member) => mayMatch(member) && matchesSelector(member, selector, inTree)) as Member[];
}

const LONG_LIST = 1000;
const SCANS_BEFORE_INDEX = 4;
type Lookup = { scans: number; index?: Map<string, Json[]> };
const lookups = new WeakMap<readonly Json[], Map<string, Lookup>>();

/** A long list that is asked again and again gets an index. Views never change, so it stays right. */
function indexOf(
  members: readonly Json[],
  condition: Condition,
  inTree: boolean,
): ((value: string) => Json[]) | undefined {
  if (members.length < LONG_LIST) return undefined;
  const byKey = remembered(lookups, members, () => new Map<string, Lookup>());
  const lookup = remembered(byKey, `${inTree} ${condition.on} ${condition.key}`, (): Lookup => ({ scans: 0 }));
  if (lookup.scans++ < SCANS_BEFORE_INDEX) return undefined;
  const index = (lookup.index ??= byStrings(members, condition, inTree));
  return (value) => index.get(value) ?? [];
}

function byStrings(members: readonly Json[], condition: Condition, inTree: boolean): Map<string, Json[]> {
  const index = new Map<string, Json[]>();
  for (const member of members) {
    for (const value of new Set(comparedStrings(member, condition, inTree)))
      remembered(index, value, (): Json[] => []).push(member);
  }
  return index;
}
