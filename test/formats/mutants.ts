import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import type { Sample } from './both-readers.js';
import { singleBytes, utf16, zipOf } from './make-files.js';

const COMMON = [...' \t\n\r"\'=\\é€😀\u00a0\u2028\u0085\u2070\ufeff\ufffe\x0b\x0c\x1c\0a1', '\r\n', '__proto__'];
const XML_PARTS = [
  ...'<>&;/!?-[]:#%',
  ...'<a> </a> <b/> <!-- --> <![CDATA[ ]]> <? ?> <?xml &amp; &#13; &#x26; &#0; &#xD800; &e; &m; &lt <constructor/>'.split(
    ' ',
  ),
  ...[' xml:space="preserve"', " xml:space='default'", ' k="v"', '<!DOCTYPE a>', '<!ENTITY e "&m;">'],
];
const XML_BODY = `<a k="1 &lt;\t2" p:q='>'>\n <b>x &amp; <i>y</i> <![CDATA[<&]]>&#233;</b><!-- it's --><?pi it's?>\n <c/> <d> </d></a>\n`;
const JSON_PARTS = [
  ...'{}[],:-+.0eE',
  ...'null true NaN -Infinity 1e400 -0 1.0 9007199254740993 \\u00e9 \\ud83d'.split(' '),
];

/** For each format: its extension, a good document, and parts that mean something in it. */
const SEEDS: [string, string, string[]][] = [
  ['xml', XML_BODY, XML_PARTS],
  ['xml', '<a> <b>x</b> <c k="v"/></a>', XML_PARTS],
  ['xml', `<?xml version="1.0" encoding="UTF-8"?>\n<!-- top -->${XML_BODY}`, XML_PARTS],
  [
    'xml',
    `<a>${' '.repeat(16_000)}</a>`.replace(' ', ` ${XML_BODY}<e k='${'v'.repeat(9)}'>`).replace(/<\/a>$/, '</e></a>'),
    XML_PARTS,
  ],
  [
    'xml',
    `<!DOCTYPE a PUBLIC "p" 's' [<!ENTITY e "'&#38;lt;"><!ENTITY m '<b>&e;</b>'><!ATTLIST a z CDATA ">">]><a k='&e;'>&m;</a>`,
    XML_PARTS,
  ],
  ['json', '{"a": [1, -2.5e3, true, null, {"b": "c\\n\\"d"}], "e": {}, "f": [[12345678901234567890]]}', JSON_PARTS],
  ['ini', '# note\ntop=1\n[Group one]\nName[de] = a;b; \n\n; other\n[b.c]\nk=#ff0000\nk=2\n', [...'[]#;', '[b.c]']],
];

/** An edit of a long document falls in its first characters, where the markup is. */
const EDITED_LENGTH = 200;

const edits = <Part>(part: fc.Arbitrary<Part>) =>
  fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(2), part), { minLength: 1, maxLength: 3 });

const textMutant = fc.oneof(
  ...SEEDS.map(([extension, text, parts]) =>
    fc.record({
      name: fc.constantFrom(`a.${extension}`, `a.${extension}`, 'a', 'a.txt'),
      bytes: fc
        .tuple(edits(fc.constantFrom('', ...COMMON, ...parts, ...parts)), fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 2))
        .map(([changes, encoding]) => {
          const edited = changes.reduce((current, [place, removed, part]) => {
            const at = place % (Math.min(current.length, EDITED_LENGTH) + 1);
            return current.slice(0, at) + part + current.slice(at + removed);
          }, text);
          return [Buffer.from(edited), utf16(edited), singleBytes(edited)][encoding]!;
        }),
      limits: fc.constantFrom({}, {}, {}, { depth: 2 }, { elements: 3, lines: 2 }),
    }),
  ),
);

const ARCHIVE = zipOf([
  { name: 'b.xml', data: '<a>text</a>' },
  { name: 'a.txt', data: 'one\n', method: 0 },
]);

const containerMutant = fc
  .tuple(fc.constantFrom(ARCHIVE, Buffer.concat([gzipSync('one\n'), gzipSync('two\n')])), edits(fc.nat(255)))
  .map(([good, changes]) => {
    const bytes = Buffer.from(good);
    for (const [place, , byte] of changes) bytes[place % bytes.length] = byte;
    const [place, cut] = changes[0]!;
    return { name: 'a', bytes: changes.length === 3 && cut === 0 ? bytes.subarray(0, place % bytes.length) : bytes };
  });

/** Small documents with a few random edits each. The same seed gives the same ones. */
export function mutants(seed: number, count: number): Sample[] {
  const mutant = fc.oneof({ arbitrary: textMutant, weight: 6 }, { arbitrary: containerMutant, weight: 1 });
  return fc.sample<Sample>(mutant, { seed, numRuns: count });
}
