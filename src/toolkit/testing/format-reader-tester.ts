import assert from 'node:assert/strict';
import { DEFAULT_LIMITS, UnreadableError, type FormatReader, type Json, type ReadResult } from '../../kernel/index.js';
import { testTable, type Table, type TestFunction } from './tables.js';

export interface FileCase {
  name: string;
  content: Buffer | string;
}

export interface FormatReaderTables {
  /** Files with their whole view. */
  reads: Table<FileCase & { view: Json }>;
  /** Files of its format that have no view, with part of the cause. */
  refuses?: Table<FileCase & { says: string }>;
  /** Files that are another reader's. */
  leaves: Table<FileCase>;
}

export function testFormatReader(reader: FormatReader, tables: FormatReaderTables, test: TestFunction): void {
  testTable(test, `${reader.name} reads`, tables.reads, async (file) => {
    const result = await read(reader, file);
    assert.deepEqual(result.shape ? result.view : result.error, file.view);
  });
  if (tables.refuses)
    testTable(test, `${reader.name} refuses`, tables.refuses, async (file) => {
      const result = await read(reader, file);
      assert.ok(!result.shape, 'it has a view');
      assert.ok(result.error.cause.includes(file.says), `expected "${file.says}" in: ${result.error.cause}`);
    });
  testTable(test, `${reader.name} leaves`, tables.leaves, ({ name, content }) => {
    assert.equal(reader.accepts(name, Buffer.from(content)), false);
  });
}

async function read(reader: FormatReader, { name, content }: FileCase): Promise<ReadResult> {
  const bytes = Buffer.from(content);
  assert.ok(reader.accepts(name, bytes), 'it does not accept the file');
  const readInner = (): never => assert.fail('a reader of archives needs the other readers: test it through inspect');
  const request = {
    name,
    bytes,
    limits: DEFAULT_LIMITS,
    companions: {},
    within: [],
    readInner,
    spend: () => undefined,
  };
  try {
    return await reader.read(request);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return { format: reader.name, error: { code: error.code, cause: error.message } };
  }
}
