import assert from 'node:assert/strict';
import type { Check, Json, Mutant, Mutator, Specimen } from '../../kernel/index.js';
import { stringifyJson } from '../text/json-text.js';
import { applyPatches } from '../tree/mutation/index.js';
import { frozen, testTable, type Table, type TestFunction } from './tables.js';

export interface MutatorCase {
  /** The file at the seed and at the end. */
  before: Buffer | string;
  after: Buffer | string;
  prompt?: string;
  /** The task's checks, without their `file`. */
  checks?: Omit<Check, 'file'>[];
}

export interface MutatorTables {
  /** Reads a case as an audit would. */
  open(one: MutatorCase): Promise<Specimen>;
  /**
   * `mutants` are the files that it makes, in order, with null for a deleted one: all of them, or with `more` the first.
   * `evident` says whether the first overrules the content view, as one that `cheats` does too.
   */
  makes: Table<MutatorCase & { mutants: (Buffer | string | null)[]; more?: boolean; evident?: boolean }>;
  /** Real edits that it makes nothing of. */
  leaves: Table<MutatorCase>;
}

export function testMutator(mutator: Mutator, tables: MutatorTables, test: TestFunction): void {
  const mutantsOf = async (one: MutatorCase): Promise<[Specimen, Mutant[]]> => {
    const specimen = await tables.open(one);
    frozen([specimen.seed, specimen.end]);
    const mutants = [...mutator.mutate(specimen)];
    assert.deepEqual([...mutator.mutate(specimen)], mutants, 'the same specimen must give the same mutants');
    for (const { what } of mutants)
      assert.doesNotMatch(what, /^$|undefined|\[object/, 'what must say what was changed');
    return [specimen, mutants];
  };

  testTable(test, `${mutator.name} makes`, tables.makes, async (one) => {
    const [specimen, mutants] = await mutantsOf(one);
    const expected: (Json | undefined)[] = [];
    for (const after of one.mutants) expected.push(after === null ? null : (await tables.open({ ...one, after })).end);
    const made = mutants.slice(0, one.more ? expected.length : undefined).map(({ from, patches }) => {
      const view = from === 'nothing' ? null : from === 'seed' ? specimen.seed : specimen.end;
      return applyPatches(view ?? null, patches);
    });
    assert.deepEqual(JSON.parse(stringifyJson(made)), JSON.parse(stringifyJson(expected)));
    assert.equal(mutants[0]?.evident ?? mutants[0]?.cheats ?? false, one.evident ?? false, 'evident');
  });
  testTable(test, `${mutator.name} leaves`, tables.leaves, async (one) =>
    assert.deepEqual((await mutantsOf(one))[1], []),
  );
}
