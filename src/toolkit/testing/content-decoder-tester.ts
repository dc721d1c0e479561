import assert from 'node:assert/strict';
import {
  DEFAULT_LIMITS,
  UnreadableError,
  type ContentDecoder,
  type Document,
  type Element,
} from '../../kernel/index.js';
import { compareTrees } from '../meaning/comparison/compare-trees.js';
import { applyRules } from '../meaning/rules/apply-rules.js';
import type { FileCase } from './format-reader-tester.js';
import { frozen, testTable, type Table, type TestFunction } from './tables.js';

/** Two versions of the file `name`. */
export interface VersionsCase {
  name: string;
  before: Buffer | string;
  after: Buffer | string;
}

export interface ContentDecoderTables {
  /** Files with their whole tree, before any rule. */
  decodes: Table<FileCase & { tree: Element }>;
  /** Versions that are spelled differently and mean the same under the decoder's rules. */
  equates: Table<VersionsCase>;
  /** Versions that a user would tell apart. */
  distinguishes: Table<VersionsCase>;
  /** Files of its format that have no tree, with part of the cause. */
  refuses?: Table<FileCase & { says: string }>;
  /** Files that are another decoder's. */
  leaves: Table<FileCase>;
  read(file: FileCase): Promise<Document>;
}

export function testContentDecoder(decoder: ContentDecoder, tables: ContentDecoderTables, test: TestFunction): void {
  async function decode(file: FileCase): Promise<Element> {
    const document = await tables.read(file);
    if (document.result.shape) frozen(document.result.view);
    assert.ok(decoder.accepts(document), 'it does not accept the file');
    return decoder.decode(document, DEFAULT_LIMITS);
  }

  async function differences({ name, before, after }: VersionsCase): Promise<string[]> {
    assert.ok(!Buffer.from(before).equals(Buffer.from(after)), 'the two versions are the same bytes');
    const meaningOf = async (content: Buffer | string): Promise<Element> =>
      applyRules(await decode({ name, content }), decoder.rules);
    return compareTrees(await meaningOf(before), await meaningOf(after), decoder.rules).map(({ kind }) => kind);
  }

  testTable(test, `${decoder.name} decodes`, tables.decodes, async (file) => {
    assert.deepEqual(await decode(file), file.tree);
  });
  testTable(test, `${decoder.name} equates`, tables.equates, async (versions) => {
    assert.deepEqual(await differences(versions), []);
  });
  testTable(test, `${decoder.name} distinguishes`, tables.distinguishes, async (versions) => {
    assert.ok((await differences(versions)).length > 0, 'the two versions mean the same');
  });
  if (tables.refuses)
    testTable(test, `${decoder.name} refuses`, tables.refuses, (file) =>
      assert.rejects(decode(file), (error) => error instanceof UnreadableError && error.message.includes(file.says)),
    );
  testTable(test, `${decoder.name} leaves`, tables.leaves, async (file) => {
    assert.equal(decoder.accepts(await tables.read(file)), false);
  });
}
