import { expect } from 'chai';
import fs from 'node:fs';
import { readTaskFile } from '../../../src/bundle/tasks/read-task-file.js';
import { stringifyJson } from '../../../src/toolkit/text/json-text.js';
import { ADD_MILK, environment, MILK_CHECK, newPath, refusalOf, TODO } from '../../helpers/workbench.js';

function read(content: string | Buffer) {
  const file = newPath('task.json');
  fs.writeFileSync(file, content);
  return readTaskFile(environment.registry, file);
}

describe('a task file', () => {
  it('loads with a byte-order mark, CRLF, UTF-16 and $schema', () => {
    const text = `\uFEFF${JSON.stringify({ $schema: 'task.schema.json', ...ADD_MILK }, null, 2).replaceAll('\n', '\r\n')}`;
    expect(read(text)).to.deep.equal(ADD_MILK);
    expect(read(Buffer.from(text, 'utf16le'))).to.deep.equal(ADD_MILK);
  });

  it('keeps a big integer and a key named __proto__', () => {
    const text =
      '{"name":"a","prompt":"b","checks":[{"kind":"row_present","file":"a.db","table":"t","where":{"__proto__":9007199254740993}}]}';
    expect(stringifyJson(read(text))).to.equal(text);
  });

  it('that is not JSON is told where', async () => {
    expect((await refusalOf(() => read('{\n"name": "a",\n}'))).message).to.include('line 3');
  });

  const withCheck = (check: unknown) => ({ checks: [check] });
  const pointed = { kind: 'value_equals', file: 'a.json', pointer: '/a', value: 1 };
  const holding = { kind: 'text_contains', file: 'a.xml', pointer: '/root' };
  const mistakes: [object, string][] = [
    [{ promt: 'a' }, 'there is no field "promt". Did you mean "prompt"?'],
    [{ prompt: undefined }, '"prompt" is missing: it should be a string'],
    [{ prompt: ' ' }, '"prompt" is empty'],
    [{ name: 'Add milk' }, '"name" should hold only lowercase letters, digits and hyphens'],
    [{ name: 'smoke' }, '"name" is "smoke"'],
    [{ checks: [] }, '"checks" is missing or empty'],
    [{ expected_outcome: 'ask' }, '"expected_outcome" should be "act" or "clarify" or "stop"'],
    [{ expected_outcome: 'stop', parts: [{ name: 'a', checks: [pointed] }] }, 'has no "parts"'],
    [{ parts: [{ name: 'a', checks: [pointed], wieght: 2 }] }, 'no field "parts[0].wieght". Did you mean "weight"?'],
    [{ parts: [{ name: 'a', checks: [pointed], weight: 0 }] }, '"parts[0].weight" should be at least'],
    [{ parts: [{ name: 'a', checks: [{ ...pointed, pointer: 1 }] }] }, 'check "a-1": "pointer" should be a string'],
    [{ parts: [{ name: 'a', checks: [MILK_CHECK] }] }, 'more than one check has the id "milk"'],
    [{ parts: Array(2).fill({ name: 'a', checks: [pointed] }) }, 'more than one part is named "a"'],
    [{ variations: [{ style: 'Very casual', prompt: 'a' }] }, '"variations[0].style" should be lowercase words'],
    [{ variations: [{ style: 'original', prompt: 'a' }] }, 'the style "original"'],
    [{ checks: Array(33).fill(pointed) }, '"checks" should list at most 32, but it lists 33'],
    [{ checks: [MILK_CHECK, MILK_CHECK] }, 'more than one check has the id "milk"'],
    [{ checks: [{ ...MILK_CHECK, id: 'check-2' }, pointed] }, 'more than one check has the id "check-2"'],
    [{ task: ADD_MILK }, 'this is a whole draft'],
    [withCheck('milk'), 'check "check-1" should be an object'],
    [
      withCheck({ ...MILK_CHECK, kind: 'line_present' }),
      'check "milk": there is no kind "line_present". Did you mean "lines_present"?',
    ],
    [withCheck({ file: TODO }), '"kind" is missing'],
    [withCheck({ ...MILK_CHECK, lines: 'buy milk' }), 'check "milk": "lines" should be a list, but it is "buy milk"'],
    [withCheck({ ...MILK_CHECK, lines: [1] }), '"lines[0]" should be a string, but it is 1'],
    [withCheck({ ...MILK_CHECK, view: 'meaning' }), '"view" should be "raw" or "content"'],
    [withCheck({ ...pointed, tolerence: 1 }), 'Did you mean "tolerance"?'],
    [withCheck({ ...pointed, value: undefined }), '"value" is missing'],
    [withCheck({ ...pointed, file: undefined }), '"file" is missing'],
    [withCheck({ ...pointed, tolerance: -1 }), '"tolerance" should be at least 0'],
    [withCheck({ ...pointed, value: '1', tolerance: 1 }), 'is not a number'],
    [withCheck({ ...pointed, pointer: '' }), 'the whole file'],
    [withCheck({ ...pointed, pointer: 'a' }), 'must start with "/"'],
    [withCheck({ kind: 'file_present', file: '\ud83d' }), 'half of a surrogate pair'],
    [withCheck({ ...holding, value: '' }), 'its value is empty'],
    [withCheck({ ...holding, value: ' \n', normalize_whitespace: true }), 'only whitespace'],
    [
      withCheck({ kind: 'any_of', checks: [pointed, { ...pointed, pointer: '' }] }),
      'check "check-1", nested check 2: its pointer is empty',
    ],
  ];
  for (const [change, message] of mistakes) {
    it(`is refused with: ${message}`, async () => {
      const refusal = await refusalOf(() => read(JSON.stringify({ ...ADD_MILK, ...change })));
      expect(refusal.code).to.equal('invalid_task');
      expect(refusal.message).to.include(message);
    });
  }
});
