import assert from 'node:assert/strict';
import type { ChangePlace, Element, NoiseClassifier } from '../../kernel/index.js';
import { element } from '../tree/elements.js';
import { frozen, testTable, type Table, type TestFunction } from './tables.js';

/** In the trail, a string stands for an empty element with that tag. */
export type NoiseCase = Omit<ChangePlace, 'trail'> & { trail?: (Element | string)[] };

export interface NoiseClassifierTables {
  matches: Table<NoiseCase>;
  /** Real edits. */
  leaves: Table<NoiseCase>;
}

export function testNoiseClassifier(
  classifier: NoiseClassifier,
  tables: NoiseClassifierTables,
  test: TestFunction,
): void {
  for (const table of ['matches', 'leaves'] as const) {
    testTable(test, `${classifier.name} ${table}`, tables[table], ({ trail = [], ...place }) => {
      const elements = trail.map((step) => (typeof step === 'string' ? element(step) : step));
      assert.equal(classifier.matches(frozen({ ...place, trail: elements })), table === 'matches');
    });
  }
}
