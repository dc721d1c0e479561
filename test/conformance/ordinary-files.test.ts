import type { Check } from '../../src/kernel/index.js';
import { singleBytes, utf16, zipOf } from '../formats/make-files.js';
import { testVectors } from './run-vectors.js';
import type { FileSpec, Vector } from './vector.js';

/** The ways in which editors save the same characters. The texts here use only `é` beyond ASCII. */
function savings(text: string): Record<string, FileSpec> {
  return {
    'as it is': text,
    'a byte-order mark': `\ufeff${text}`,
    'UTF-16LE': utf16(text),
    'UTF-16BE': utf16(text, 'be'),
    'Windows-1252': singleBytes(text),
    CRLF: text.replaceAll('\n', '\r\n'),
    'no final newline': text.trimEnd(),
    gzip: { gzip: text },
  };
}

/** Each form of the file passes the `right` checks and fails the `wrong` one. */
function alike(
  file: string,
  forms: Record<string, FileSpec>,
  right: Partial<Check>[],
  wrong: Partial<Check>,
): Vector[] {
  return Object.entries(forms).map(([form, spec]) => ({
    name: `${file}: ${form}`,
    files: { [file]: spec },
    checks: [
      ...right.map((check) => ({ ...(check as Check), file, expect: 'pass' as const })),
      { ...(wrong as Check), file, expect: 'fail' },
    ],
  }));
}

const value = (pointer: string, wanted: unknown) => ({ kind: 'value_equals', pointer, value: wanted });

const XML = '<menu>\n  <dish id="a/b [1]~" price="4">Café &amp; cake</dish>\n  <dish id="c"/>\n</menu>\n';
const DISH = '/root/children/[name=dish][@id=a~1b [1]~0]';
const ENTRIES = [
  { name: 'menu [é]/a~b.xml', data: XML },
  { name: 'notes.txt', data: 'one\n' },
];
const ENTRY = '/entries/[name=menu [é]~1a~0b.xml]/view';

describe('files that differ only in how they were saved', () => {
  testVectors([
    ...alike(
      'My notes [é]~.txt',
      savings('café\ntea\n'),
      [
        { kind: 'lines_present', lines: ['café', 'tea'] },
        { kind: 'lines_absent', lines: [''] },
      ],
      { kind: 'lines_present', lines: ['cafe'] },
    ),
    ...alike(
      'editorrc',
      savings('[Café]\nname=é\n'),
      [value('/groups/Café/name', 'é')],
      value('/groups/Café/name', 'e'),
    ),
    ...alike(
      'menu.json',
      {
        ...savings('{"dish": {"name": "café",\n"price": 1}}\n'),
        'key order': '{"dish":{"price":1,"name":"café"}}',
        escapes: '{"d\\u0069sh": {"name": "caf\\u00E9", "price": 1}}',
        '1.0 for 1': '{"dish": {"name": "café", "price": 1.0}}',
      },
      [value('/dish', { name: 'café', price: 1 })],
      value('/dish/price', true),
    ),
    ...alike(
      'menu.xml',
      {
        ...savings(XML),
        'no indentation': XML.replace(/\n */g, ''),
        'attribute order and quotes': XML.replace('id="a/b [1]~" price="4"', "price = '4'\nid='a/b [1]~'"),
        CDATA: XML.replace('&amp; cake', '<![CDATA[& cake]]>'),
        'character references': XML.replace('é &amp;', '&#xE9; &#38;').replace('"4"', '"&#52;"'),
        'a declaration and an end tag': `<?xml version='1.0' encoding='utf8'?>${XML.replace('/>', '></dish>')}`,
      },
      [value(`${DISH}/children`, ['Café & cake']), value('/root/children/0/attributes/price', '4')],
      value(`${DISH}/attributes/price`, '5'),
    ),
    ...alike(
      'menu.zip',
      {
        deflated: zipOf(ENTRIES),
        stored: zipOf(ENTRIES.map((entry) => ({ ...entry, method: 0 }))),
        'another order': zipOf(ENTRIES.toReversed()),
      },
      [value(`${ENTRY}${DISH}/attributes/price`, '4'), value('/entries/1/name', 'notes.txt')],
      value(`${ENTRY}${DISH}/attributes/price`, '5'),
    ),
  ]);
});
