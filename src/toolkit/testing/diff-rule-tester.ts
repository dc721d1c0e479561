import assert from 'node:assert/strict';
import type { DiffContext, Difference, DiffRule, Json, ReadResult, SelectorStrategy } from '../../kernel/index.js';
import { stringifyJson } from '../text/json-text.js';
import { frozen, testTable, type Table, type TestFunction } from './tables.js';

/** A file's two versions. The end that lacks the file is left out. */
export interface DiffCase {
  before?: Buffer | string;
  after?: Buffer | string;
}

export interface DiffRuleTables {
  read(bytes: Buffer): Promise<ReadResult>;
  strategies: readonly SelectorStrategy[];
  /** Where the rule compares entries: the rules for their shapes. */
  entryRules?: readonly DiffRule[];
  /** `finds` is the whole difference, a line for each part, such as `changed /root/attributes/x` or `added "milk"`. */
  reports: Table<DiffCase & { finds: string[] }>;
  ignores: Table<DiffCase>;
}

export function testDiffRule(rule: DiffRule, tables: DiffRuleTables, test: TestFunction): void {
  const viewOf = async (file: Buffer | string | undefined): Promise<Json | undefined> => {
    if (file === undefined) return undefined;
    const read = await tables.read(Buffer.from(file));
    assert.ok(
      read.shape === rule.shape,
      `the file was read as ${read.format}, which is not of the shape ${rule.shape}`,
    );
    return frozen(read.view);
  };
  const contextAt = (at: Pick<DiffContext, 'pointer' | 'entry'>): DiffContext => ({
    ...at,
    strategies: tables.strategies,
    compareEntry: (shape, before, after, inner) =>
      tables.entryRules?.find((one) => one.shape === shape)?.compare(before, after, contextAt(inner)),
  });
  const expectFinds = async ({ before, after }: DiffCase, finds: string[]): Promise<void> => {
    const [was, is] = [await viewOf(before), await viewOf(after)];
    assert.deepEqual(linesOf(rule.compare(was, is, contextAt({ pointer: '' }))), finds);
    assert.deepEqual(linesOf(rule.compare(is, is, contextAt({ pointer: '' }))), [], 'a view differs from itself');
  };
  testTable(test, `${rule.name} reports`, tables.reports, (one) => expectFinds(one, one.finds));
  testTable(test, `${rule.name} ignores`, tables.ignores, (one) => expectFinds(one, []));
}

function linesOf(difference: Difference): string[] {
  const listed = (kind: string, values: unknown[]): string[] =>
    values.map((value) => `${kind} ${stringifyJson(value)}`);
  if (difference.kind === 'lines') {
    const counts = difference.line_counts.map(({ line, before, after }) => `count "${line}" ${before} to ${after}`);
    return [...listed('added', difference.added), ...listed('removed', difference.removed), ...counts];
  }
  if (difference.kind === 'rows') {
    return difference.tables.flatMap(({ table, added, removed, changed }) => [
      ...listed(`added ${table}`, added),
      ...listed(`removed ${table}`, removed),
      ...listed(
        `changed ${table}`,
        changed.map(({ after }) => after),
      ),
    ]);
  }
  return difference.changes.map(
    ({ kind, target, pointer, step }) =>
      `${target === 'order' ? 'moved' : kind} ${pointer}${step.byPosition ? ' by position' : ''}`,
  );
}
