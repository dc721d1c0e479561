import assert from 'node:assert/strict';
import type { Check, Suggester } from '../../kernel/index.js';
import { stringifyJson } from '../text/json-text.js';
import type { DiffCase } from './diff-rule-tester.js';
import { testTable, type Table, type TestFunction } from './tables.js';

export interface SuggesterTables {
  /** The checks and guards of the raw draft for one document, with `suggester` in place of the one of its name. */
  draft(suggester: Suggester, document: DiffCase): Promise<Check[]>;
  /** `checks` are all that the draft keeps of this suggester's, without their `id`, `file` and `guard`. */
  suggests: Table<DiffCase & { checks: Record<string, unknown>[] }>;
  /** Real edits for which it has nothing to say. */
  leaves: Table<DiffCase>;
}

export function testSuggester(suggester: Suggester, tables: SuggesterTables, test: TestFunction): void {
  const expectChecks = async (document: DiffCase, expected: unknown[]): Promise<void> => {
    const offered = new Set<string>();
    const watched: Suggester = {
      ...suggester,
      *suggest(file, context) {
        for (const suggestion of suggester.suggest(file, context)) {
          offered.add(stringifyJson(ownFields(suggestion.check)));
          yield suggestion;
        }
      },
    };
    const kept = (await tables.draft(watched, document)).map(ownFields);
    assert.deepEqual(
      kept.filter((check) => offered.has(stringifyJson(check))),
      expected,
    );
  };
  testTable(test, `${suggester.name} suggests`, tables.suggests, (one) => expectChecks(one, one.checks));
  testTable(test, `${suggester.name} leaves`, tables.leaves, (one) => expectChecks(one, []));
}

function ownFields({ id, file, guard, ...own }: Check): Record<string, unknown> {
  return own;
}
