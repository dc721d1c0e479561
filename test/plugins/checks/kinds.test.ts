// What only TypeScript does: refusals, and the hints in reasons. test/conformance holds the verdicts.
import assert from 'node:assert/strict';
import { checkKinds } from '../../../plugins/checks/index.js';
import { createEnvironment } from '../../../src/composition-root.js';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import { testCheckKind, type CheckKindTables, type TestFiles } from '../../../src/toolkit/testing/check-kind-tester.js';
import { databaseOf } from '../../formats/make-files.js';

const open = async (files: TestFiles) => new HomeDocuments(await createEnvironment(), memoryHome(files));
const kindNamed = (name: string) => checkKinds.find((kind) => kind.name === name)!;
const test = (name: string, tables: Omit<CheckKindTables, 'open'>) =>
  testCheckKind(kindNamed(name), { open, nestedKinds: checkKinds, ...tables }, it);

const on = (file: string, content: string | Buffer) => (fields: object, says?: string) => ({
  files: { [file]: content },
  check: { file, ...fields },
  says,
});
const text = on('todo.txt', 'eggs\n- Buy milk\n');
const xml = on('a.xml', '<a size="5">Hi <b>there</b></a>');
const database = on('a.db', databaseOf("CREATE TABLE t(id, name); INSERT INTO t VALUES (1, 'ana'), (2, 'bo')"));
const size = '/root/attributes/size';

describe('check kinds', () => {
  test('file_present', { passes: { there: text({}) }, fails: { gone: text({ file: 'x' }, 'does not exist') } });
  test('file_absent', { passes: { gone: text({ file: 'x' }) }, fails: { there: text({}, 'the file exists') } });
  test('lines_present', {
    passes: { 'a whole line': text({ lines: ['eggs'] }) },
    fails: { 'a near miss is shown': text({ lines: ['buy milk'] }, '(line 2 is "- Buy milk")') },
    refused: {
      'no lines': text({ lines: [] }, 'lines'),
      'half an emoji': text({ lines: ['\ud83d'] }, 'surrogate'),
      'the content view': text({ lines: ['eggs'], view: 'content' }, 'raw view'),
    },
  });
  test('lines_absent', {
    passes: { 'part of a line': text({ lines: ['milk'] }) },
    fails: { 'a whole line': text({ lines: ['eggs'] }, 'at line 1') },
    refused: { 'a line that no file can hold': text({ lines: ['eggs\n'] }, 'line end') },
  });
  test('line_count', {
    passes: { 'a range': text({ contains: 'g', at_least: 1, at_most: 2 }) },
    fails: { 'too few': text({ exact: 'eggs', at_least: 2 }, 'at least 2, found 1') },
    refused: {
      'neither exact nor contains': text({ equals: 1 }, 'exactly one'),
      'both of them': text({ exact: 'a', contains: 'a', equals: 1 }, 'exactly one'),
      'no comparison': text({ exact: 'a' }, 'needs a comparison'),
      'two comparisons': text({ exact: 'a', equals: 1, at_most: 2 }, 'keep one'),
      'an empty range': text({ exact: 'a', at_least: 2, at_most: 1 }, 'no count can pass'),
      'a negative count': text({ exact: 'a', equals: -1 }, 'equals'),
    },
  });
  test('value_equals', {
    passes: { 'a numeral': xml({ pointer: size, value: 5, tolerance: 0 }) },
    fails: { 'a number against text': xml({ pointer: size, value: 5 }, 'a tolerance reads it as a number') },
    undecided: { 'a file cut short': on('a.json', '{"a":')({ pointer: '/a', value: 1 }, 'could not be read') },
    refused: {
      'no value': xml({ pointer: size }, 'value'),
      'the empty pointer': xml({ pointer: '', value: 1 }, 'whole file'),
      'no leading slash': xml({ pointer: 'root', value: 1 }, 'must start with'),
      'a bare tilde': xml({ pointer: '/a~b', value: 1 }, '~0'),
      'a tolerance on text': xml({ pointer: size, value: '5', tolerance: 0 }, 'not a number'),
      'a negative tolerance': xml({ pointer: size, value: 5, tolerance: -1 }, 'tolerance'),
      'half an emoji in a key': xml({ pointer: size, value: [{ '\ud83d': 1 }] }, 'surrogate'),
    },
  });
  test('value_absent', {
    passes: { gone: xml({ pointer: '/root/children/[name=c]' }) },
    fails: { there: xml({ pointer: size }, 'found "5"') },
    refused: { 'the empty pointer': xml({ pointer: '' }, 'whole file') },
  });
  test('text_equals', {
    passes: { 'an empty value': on('a.xml', '<a/>')({ pointer: '/root', value: '' }) },
    fails: { 'one run': xml({ pointer: '/root', value: 'Hi ' }, 'found "Hi there"') },
  });
  test('text_contains', {
    passes: { 'a space': xml({ pointer: '/root', value: ' ' }) },
    fails: { 'another case': xml({ pointer: '/root', value: 'hi' }) },
    refused: {
      empty: xml({ pointer: '/root', value: '' }, 'empty'),
      'empty once normalised': xml({ pointer: '/root', value: ' \n', normalize_whitespace: true }, 'whitespace'),
    },
  });
  test('row_present', {
    passes: { there: database({ table: 't', where: { id: 1 } }) },
    fails: {
      'the nearest row is shown': database({ table: 't', where: { id: 2, name: 'Bo' } }, '{"id":2,"name":"bo"}'),
      'a mistyped column is named': database({ table: 't', where: { nme: 'bo' } }, 'no column "nme"'),
      'the tables are listed': database({ table: 'u', where: {} }, 'its tables are "t"'),
    },
    refused: { 'no where': database({ table: 't' }, 'where') },
  });
  test('row_absent', {
    passes: { gone: database({ table: 't', where: { id: 3 } }) },
    fails: { there: database({ table: 't', where: { id: 1 } }, '"ana"') },
  });
  test('row_count', {
    passes: { 'all rows': database({ table: 't', equals: 2 }) },
    fails: { 'some rows': database({ table: 't', where: { id: 1 }, equals: 2 }, 'exactly 2, found 1') },
    refused: { 'no comparison': database({ table: 't' }, 'needs a comparison') },
  });
  test('file_text', {
    passes: { 'two lines': text({ contains: 'eggs\r\n- Buy' }) },
    fails: { 'a line too many': text({ equals: 'eggs' }, 'wanted the end of the text at line 2') },
    refused: { neither: text({}, 'exactly one'), blank: text({ contains: ' \n' }, 'blank') },
  });
  const hasLine = (line: string) => ({ kind: 'lines_present', file: 'todo.txt', lines: [line] });
  test('any_of', {
    passes: { 'the second': text({ checks: [hasLine('ham'), hasLine('eggs')] }) },
    fails: { 'every reason is given': text({ checks: [hasLine('ham'), hasLine('jam')] }, '(2) wanted the line "jam"') },
    refused: { 'no alternatives': text({ checks: [] }, 'checks') },
  });
});

describe('testCheckKind', () => {
  const kind = kindNamed('file_present');

  it('wants a case that fails', () => {
    assert.throws(() => testCheckKind(kind, { open, passes: { a: text({}) }, fails: {} }, () => {}), /under "fails"/);
  });

  it('rejects a case with another outcome or reason', async () => {
    const runs: (() => Promise<void>)[] = [];
    testCheckKind(kind, { open, passes: { a: text({}, 'other') }, fails: { b: text({}) } }, (_, run) => runs.push(run));
    await assert.rejects(runs[0]!, /expected "other"/);
    await assert.rejects(runs[1]!, /but got "passes"/);
  });
});
