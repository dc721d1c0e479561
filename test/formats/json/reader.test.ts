import { expect } from 'chai';
import { stringifyJson } from '../../../src/toolkit/text/json-text.js';
import { testReaderCases, type ReaderCase } from '../both-readers.js';
import { utf16 } from '../make-files.js';

const reads = (bytes: string | Buffer, view: unknown): ReaderCase => ({ name: 'a.json', bytes, format: 'json', view });
const fails = (bytes: string, code: string, cause: string): ReaderCase => ({
  name: 'a.json',
  bytes,
  fails: [code, cause],
});
const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);

describe('the JSON reader', () => {
  testReaderCases({
    'keeps integers past 2^53': reads('[9007199254740993, 9007199254740991]', [9007199254740993n, 9007199254740991]),
    'reads numbers by value': reads('[1.0, 1e2, -0, -0.0, 1e22]', [1, 100, 0, 0, 1e22]),
    'decodes escapes': reads('"\\u00e9\\ud83d\\ude00\\/\\\\\\""', 'é😀/\\"'),
    'lets the last of a repeated key win': reads('{"a": 1, "a": 2}', { a: 2 }),
    'keeps __proto__ as a key': reads('{"__proto__": {"a": 1}}', JSON.parse('{"__proto__": {"a": 1}}')),
    'reads null': reads('null', null),
    'reads after a mark': reads('\ufeff{"é": 1}', { é: 1 }),
    'reads UTF-16': reads(utf16('{"é": 1}', 'be'), { é: 1 }),
    'reads to the depth limit': reads(nested(256), JSON.parse(nested(256))),
    'refuses NaN': fails('[NaN]', 'malformed', 'expected a value'),
    'refuses an overflow': fails('[1e400]', 'malformed', 'too large'),
    'refuses an endless integer': fails('1'.repeat(5000), 'malformed', 'too large'),
    'says where it is cut short': fails('{\n  "a": 1', 'malformed', 'the file ends (line 2, column 9)'),
    'refuses a trailing comma': fails('{"a": 1,}', 'malformed', 'expected a key'),
    'refuses a second value': fails('{} {}', 'malformed', 'expected the end'),
    'names the depth limit': fails('['.repeat(100_000), 'too_deep', 'limit depth (256)'),
    'names the limit on values': { ...fails('[1, 2, 3]', 'too_many', 'limit elements (2)'), limits: { elements: 2 } },
    'reports a fault that comes before a limit': fails(`[oops${nested(300)}]`, 'malformed', 'column 2'),
  });
});

describe('stringifyJson', () => {
  it('writes a bigint as an integer, and a string of digits as a string', () => {
    expect(stringifyJson({ a: [-9007199254740993n, '1'] })).to.equal('{"a":[-9007199254740993,"1"]}');
  });
});
