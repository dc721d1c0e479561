import { expect } from 'chai';
import { testReaderCases } from '../both-readers.js';
import { singleBytes, utf16 } from '../make-files.js';

const lines = (...all: string[]) => ({ lines: all, line_count: all.length, truncated: false });

describe('the text reader', () => {
  testReaderCases({
    'ends a line at LF, CRLF and CR': { name: 'a', bytes: 'a\nb\r\nc\r\rd', view: lines('a', 'b', 'c', '', 'd') },
    'ends a line at nothing else': { name: 'a', bytes: 'a\v\f\x1c\x85\u2028b\n', view: lines('a\v\f\x1c\x85\u2028b') },
    'keeps a last empty line': { name: 'a', bytes: 'a\n\n', view: lines('a', '') },
    'reads an empty file as text, whatever its name': { name: 'a.xml', bytes: '', format: 'text', view: lines() },
    'drops the mark, and keeps line ends in the text': {
      name: 'a',
      bytes: '\ufeffé\r\n',
      view: lines('é'),
      also: ({ text }) => expect(text).to.equal('é\r\n'),
    },
    'reads UTF-16LE': { name: 'a', bytes: utf16('é😀'), view: lines('é😀') },
    'reads UTF-16BE': { name: 'a', bytes: utf16('é😀', 'be'), view: lines('é😀') },
    'reads other bytes as Windows-1252': { name: 'a', bytes: singleBytes('\x80\xe9\x81\x9f'), view: lines('€é\x81Ÿ') },
    'is truncated past the limit, and still counts every line': {
      name: 'a',
      bytes: 'a\nb\nc',
      limits: { lines: 2 },
      view: { lines: ['a', 'b'], line_count: 3, truncated: true },
    },
    'is whole at the limit': { name: 'a', bytes: 'a\nb\n', limits: { lines: 2 }, view: lines('a', 'b') },
    'takes a NUL for binary': { name: 'a.txt', bytes: 'a\0b', format: 'binary', fails: ['binary'] },
    'takes an image for binary': { name: 'a.svg', bytes: singleBytes('\x89PNG\r\n\x1a\n\x01'), fails: ['binary'] },
    'takes broken UTF-16 for binary': { name: 'a', bytes: utf16('\ud83d'), fails: ['binary'] },
  });
});

describe('telling formats apart', () => {
  const as = (format: string, name: string, bytes: string) => ({ name, bytes, format });
  testReaderCases({
    'XML by its content': as('xml', 'plan.dat', '<plan/>'),
    'JSON by its content': as('json', 'plan.xml', '{"a": 1}'),
    'XML under a JSON name': as('xml', 'plan.json', '<plan/>'),
    'a key file by its content': as('keyfile', 'editorrc', '[a]\nb=c\n'),
    'a lone number by its name': as('json', 'count.json', '5'),
    'a lone number under another name': as('text', 'count', '5'),
    'a checklist': as('text', 'todo', '[ ] buy milk\n[x] call Ann\n'),
    'notes that could be a key file': as('text', 'notes.txt', '[maths]\ne=mc2\n'),
    'a Zim page': as('text', 'Home.txt', 'Content-Type: text/x-zim-wiki\n\n====== Home ======\n[[Link]]\n'),
    'Markdown that opens with a tag': as('text', 'a.md', '<img src="a.png">\n\n# Title\n'),
    'notes that open with a declaration': as('text', 'a.txt', '<?xml is how it starts\n'),
    'HTML that is no XML': as('text', 'page', '<!DOCTYPE html>\n<p>one<br>two'),
    'a DXF drawing': as('text', 'a.dxf', '  0\nSECTION\n  2\nHEADER\n'),
    'a table that opens with a bracket': as('text', 'a.csv', '[id],name\n1,a\n'),
    'settings without a group': as('text', 'a.conf', 'a=b\n'),
    'broken JSON by its name': { ...as('json', 'a.JSON', 'oops'), fails: ['malformed', 'line 1, column 1'] },
    'broken XML by its name': { ...as('xml', 'a.svg', 'oops'), fails: ['malformed', 'line 1, column 1'] },
    'broken XML by its declaration': { ...as('xml', 'a.planner', '<?xml version="1.0"?><a>'), fails: ['malformed'] },
  });
});
