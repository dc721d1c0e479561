import assert from 'node:assert/strict';
import type { ContentRule, Element, Inference } from '../../kernel/index.js';
import { SurveyedSamples } from '../inferring/samples.js';
import { frozen, testTable, type Table, type TestFunction } from './tables.js';

/** Each state is what one file holds. */
export interface InferenceCase {
  /** By default `file.xml`. */
  file?: string;
  seed: Buffer | string;
  /** By default the seed. */
  end?: Buffer | string;
  resaved?: (Buffer | string)[];
  /** The rules that inferences before this one found. */
  given?: ContentRule[];
}

export interface InferenceTables {
  /** The tree that a file is decoded to, with its format's rules. */
  decode(file: string, content: Buffer | string): Promise<{ root: Element; rules: ContentRule[] }>;
  /** With all the rules that it must find, each compared in the fields that are given. */
  finds: Table<InferenceCase & { rules: Partial<ContentRule>[] }>;
  /** Saves for which it must find none. */
  leaves: Table<InferenceCase>;
}

export function testInference(inference: Inference, tables: InferenceTables, test: TestFunction): void {
  async function rulesFor({
    file = 'file.xml',
    seed,
    end = seed,
    resaved = [],
    given = [],
  }: InferenceCase): Promise<ContentRule[]> {
    const [before, after, ...others] = await Promise.all(
      [seed, end, ...resaved].map((one) => tables.decode(file, one)),
    );
    const trees = { seed: before!.root, end: after!.root, also: [], resaved: others.map(({ root }) => root) };
    const saves = frozen({ ...trees, isApplicationState: file.startsWith('.') });
    return inference.infer(new SurveyedSamples(saves, after!.rules).under(given));
  }
  testTable(test, `${inference.name} finds`, tables.finds, async (one) => {
    const found = (await rulesFor(one)).map((rule, index) =>
      Object.fromEntries(Object.entries(rule).filter(([field]) => field in (one.rules[index] ?? rule))),
    );
    assert.notDeepEqual(found, [], 'it must find a rule');
    assert.deepEqual(found, one.rules);
  });
  testTable(test, `${inference.name} leaves`, tables.leaves, async (one) => assert.deepEqual(await rulesFor(one), []));
}
