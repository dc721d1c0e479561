import assert from 'node:assert/strict';
import type { Check, Claim, Drafter, FileClaim, SetAside } from '../../kernel/index.js';
import { stringifyJson } from '../text/json-text.js';
import type { TestFiles } from './check-kind-tester.js';
import { testTable, type Table, type TestFunction } from './tables.js';

/** What the case's `file` holds, or a whole home. */
export type TestState = Buffer | string | TestFiles;

export interface DrafterCase {
  /** By default `Documents/file.xml` for a state that opens with `<`, and else `Documents/file.txt`. */
  file?: string;
  before: TestState;
  after: TestState;
  resaved?: TestState[];
  prompt?: string;
}

export interface DrafterOutcome {
  /** The drafter's own checks, in order. Each is compared in the fields that are given. */
  checks?: Partial<Check>[];
  /** The reason for each difference that it sets aside. */
  aside?: string[];
  /** The codes of its notes. */
  notes?: string[];
  /** States that the whole draft must accept, and reject. */
  right?: TestState[];
  wrong?: TestState[];
}

export interface DrafterTables {
  /** Drafts a case with this drafter among the others, and returns what grades a state: it gives the reasons for failing. */
  draft(one: DrafterCase, drafter: Drafter): Promise<(state: TestState) => Promise<string[]>>;
  drafts: Table<DrafterCase & DrafterOutcome>;
  /** Real edits that it has nothing to say about. */
  leaves: Table<DrafterCase>;
}

type Answer = Claim | FileClaim | SetAside;

export function testDrafter(drafter: Drafter, tables: DrafterTables, test: TestFunction): void {
  testTable(test, `${drafter.name} drafts`, tables.drafts, async (one) => {
    const answers: Answer[] = [];
    const failuresOn = await tables.draft(one, overheard(drafter, answers));
    assert.notDeepEqual(answers, [], 'it must answer');
    const claims = answers.filter((answer) => 'checks' in answer);
    const checks = claims.flatMap((claim) => claim.checks);
    if (one.checks) assert.deepEqual(inFieldsOf(one.checks, checks), one.checks);
    assert.deepEqual(
      answers.flatMap((answer) => ('reason' in answer ? answer.reason : [])),
      one.aside ?? [],
    );
    assert.deepEqual(
      claims.flatMap(({ notes = [] }) => notes.map(({ code }) => code)),
      one.notes ?? [],
    );
    for (const [index, state] of [one.after, ...(one.right ?? [])].entries())
      assert.deepEqual(await failuresOn(state), [], index ? `right state ${index} must pass` : 'the end must pass');
    for (const [index, state] of [one.before, ...(one.wrong ?? [])].entries())
      assert.notDeepEqual(await failuresOn(state), [], index ? `wrong state ${index} must fail` : 'the seed must fail');
  });
  testTable(test, `${drafter.name} leaves`, tables.leaves, async (one) => {
    const answers: Answer[] = [];
    await tables.draft(one, overheard(drafter, answers));
    assert.deepEqual(
      answers.map((answer) => ('reason' in answer ? answer.reason : answer.checks)),
      [],
    );
  });
}

function overheard(drafter: Drafter, answers: Answer[]): Drafter {
  const noted = <Given extends Answer | Answer[] | undefined>(given: Given): Given => {
    answers.push(...([given ?? []].flat() as Answer[]));
    return given;
  };
  return {
    name: drafter.name,
    draftFile: async (...values) => noted(await drafter.draftFile?.(...values)),
    setAside: async (...values) => noted((await drafter.setAside?.(...values)) ?? []),
    draftGroups: async (...values) => noted((await drafter.draftGroups?.(...values)) ?? []),
    draftPiece: async (...values) => noted(await drafter.draftPiece?.(...values)),
  };
}

function inFieldsOf(wanted: Partial<Check>[], checks: Check[]): unknown {
  const cut = checks.map((check, index) =>
    Object.fromEntries(Object.entries(check).filter(([field]) => field in (wanted[index] ?? check))),
  );
  return JSON.parse(stringifyJson(cut));
}
