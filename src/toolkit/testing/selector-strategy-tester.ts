import assert from 'node:assert/strict';
import type { SelectorStrategy } from '../../kernel/index.js';
import { element } from '../tree/elements.js';
import { namingAttributes, SiblingIndex } from '../tree/naming/index.js';
import { frozen, testTable, type Table, type TestFunction } from './tables.js';

/** The attributes of a member, and of its siblings of the same tag. */
export interface SelectorCase {
  member: Record<string, string>;
  siblings: Record<string, string>[];
}

export interface SelectorStrategyTables {
  /** `by` lists the attributes in the selector. */
  names: Table<SelectorCase & { by: string[] }>;
  leaves: Table<SelectorCase>;
}

export function testSelectorStrategy(
  strategy: SelectorStrategy,
  tables: SelectorStrategyTables,
  test: TestFunction,
): void {
  const nameIn = ({ member, siblings }: SelectorCase): readonly string[] | undefined => {
    const members = frozen([member, ...siblings].map((attributes) => element('member', attributes)));
    return namingAttributes([strategy], members[0]!, { aloneIn: [new SiblingIndex(members)] });
  };
  testTable(test, `${strategy.name} names`, tables.names, (one) => assert.deepEqual(nameIn(one), one.by));
  testTable(test, `${strategy.name} leaves`, tables.leaves, (one) => assert.equal(nameIn(one), undefined));
}
