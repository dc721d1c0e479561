import type { Element, SelectorStrategy } from '../../../kernel/index.js';
import { isExpressible, type Selector } from '../pointers/index.js';
import { NONE, type SiblingIndex } from './sibling-index.js';

/** Longer values, such as a path's data, would make a pointer that nobody can read. */
const LONGEST_VALUE = 200;

export interface Naming {
  /** In each of these, exactly one sibling must match. */
  aloneIn: readonly SiblingIndex[];
  /** In each of these, none may. */
  absentFrom?: readonly SiblingIndex[];
  /** Attributes that name nothing here. */
  ignoring?: readonly string[];
  /** The tag alone won't do. */
  byAttribute?: boolean;
}

/** The attributes of a member that a selector could hold. */
export function nameableAttributes(member: Element, ignoring: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    Object.entries(member.attributes).filter(
      ([key, value]) =>
        !ignoring.includes(key) && value.length <= LONGEST_VALUE && isExpressible({ on: 'attribute', key, value }),
    ),
  );
}

/** The attributes in the best selector: none when the tag is enough, and undefined when only position reaches it. */
export function namingAttributes(
  strategies: readonly SelectorStrategy[],
  member: Element,
  { aloneIn, absentFrom = [], ignoring, byAttribute }: Naming,
): readonly string[] | undefined {
  const attributes = nameableAttributes(member, ignoring);
  for (const strategy of strategies) {
    for (const keys of strategy.propose(attributes)) {
      if (byAttribute && keys.length === 0) continue;
      const isAlone = aloneIn.every((siblings) => siblings.find(member, keys) >= 0);
      if (isAlone && absentFrom.every((siblings) => siblings.find(member, keys) === NONE)) return keys;
    }
  }
  return undefined;
}

export function selectorOf(member: Element, keys: readonly string[]): Selector {
  return [
    { on: 'field', key: 'name', value: member.name },
    ...keys.map((key) => ({ on: 'attribute' as const, key, value: member.attributes[key] ?? '' })),
  ];
}

/** The best selector that names a member alone among its siblings, in one tree or several. */
export function bestSelector(
  strategies: readonly SelectorStrategy[],
  member: Element,
  naming: Naming,
): Selector | undefined {
  const keys = namingAttributes(strategies, member, naming);
  return keys && selectorOf(member, keys);
}
