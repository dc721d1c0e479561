import { expect } from 'chai';
import type { Element, TreeView } from '../../../src/kernel/index.js';
import { childElements, element as e } from '../../../src/toolkit/tree/elements.js';
import { readSample, testReaderCases, type ReaderCase } from '../both-readers.js';
import { singleBytes, utf16 } from '../make-files.js';
import { skimmed } from '../../../src/toolkit/tree/unparsed.js';
import { writtenChildren } from '../../../src/toolkit/tree/written-children.js';

const reads = (bytes: string | Buffer, root: Element): ReaderCase => ({
  name: 'a.xml',
  bytes,
  also: ({ view }: { view: TreeView }) => expect([view.root, view.truncated]).to.deep.equal([root, false]),
});
const fails = (bytes: string | Buffer, cause: string, code = 'malformed'): ReaderCase => ({
  name: 'a.xml',
  bytes,
  fails: [code, cause],
});
const declared = (encoding: string, text: string) => `<?xml version="1.0" encoding="${encoding}"?><a>${text}</a>`;
const nested = (levels: number) => '<a>'.repeat(levels) + '</a>'.repeat(levels);
const repeated = (count: number, part: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => part(i)).join('');
const LONG = 'x'.repeat(20_000);

describe('the XML reader', () => {
  testReaderCases({
    'spells names as the document does': reads(
      '<svg xmlns="s" xmlns:i="u" i:é="1"><i:p/></svg>',
      e('svg', { xmlns: 's', 'xmlns:i': 'u', 'i:é': '1' }, [e('i:p')]),
    ),
    'takes any name': reads(
      '<constructor __proto__="1"><__proto__/><toString/></constructor>',
      e('constructor', JSON.parse('{"__proto__": "1"}'), [e('__proto__'), e('toString')]),
    ),
    'drops indentation': reads('<a>\r\n <b/>\r\n <c> </c>\r\n</a>', e('a', {}, [e('b'), e('c', {}, [' '])])),
    'keeps the space between runs': reads('<p>a<b/> <c/></p>', e('p', {}, ['a', e('b'), ' ', e('c')])),
    'keeps space where xml:space asks': reads(
      '<a xml:space="preserve"><b> <c/></b><b xml:space="default"> <c/></b></a>',
      e('a', { 'xml:space': 'preserve' }, [e('b', {}, [' ', e('c')]), e('b', { 'xml:space': 'default' }, [e('c')])]),
    ),
    'joins text across sections, comments and instructions': reads(
      "<a>1<![CDATA[<&amp;]]><!-- it's -->2<?p it's?><b/><?p it's?></a>",
      e('a', {}, ['1<&amp;2', e('b')]),
    ),
    'decodes references once': reads('<a>&amp;lt;&#233;&#x1F600;&#13;\r\n</a>', e('a', {}, ['&lt;é😀\r\n'])),
    'reads line breaks in a value as spaces': reads(`<a k=' 1\r\n\t>"&#10;'/>`, e('a', { k: ' 1  >"\n' })),
    'reads a large element by the same rules': reads(
      `<a k = '${LONG}\n&lt;' l="">1<!---->&amp;<![CDATA[&]]><b m="${LONG}"/> <c> <d/>${' '.repeat(20_000)}</c></a>`,
      e('a', { k: `${LONG} <`, l: '' }, ['1&&', e('b', { m: LONG }), ' ', e('c', {}, [e('d')])]),
    ),
    'keeps the DOCTYPE, and applies none of its defaults': {
      name: 'a.xml',
      bytes: `<!DOCTYPE a PUBLIC "p" 's' [<!-- it's --><!ATTLIST a k CDATA "v">]><a/>`,
      view: { root: e('a'), doctype: { name: 'a', public_id: 'p', system_id: 's' }, truncated: false },
    },
    'expands entities that hold references or markup': reads(
      `<!DOCTYPE a [<!ENTITY q 'say "&#233;"'><!ENTITY m "<b>&q;</b>">]><a k="&q;">&m;<![CDATA[&q;]]></a>`,
      e('a', { k: 'say "é"' }, [e('b', {}, ['say "é"']), '&q;']),
    ),
    'expands one entity thousands of times': {
      name: 'a.xml',
      bytes: `<!DOCTYPE a [<!ENTITY s "${'fill:red;'.repeat(10)}">]><a>${'<b style="&s;"/>'.repeat(5000)}</a>`,
    },
  });

  describe('on encodings', () => {
    const euro = e('a', {}, ['€é']);
    testReaderCases({
      'reads the label utf8': reads(declared('utf8', '€é'), euro),
      'lets the mark win over the label': reads(utf16(declared('UTF-8', '€é')), euro),
      'reads UTF-16BE': reads(utf16(declared('UTF-16', '€é'), 'be'), euro),
      'reads Windows-1252': reads(singleBytes(declared('Windows-1252', '\x80\xe9')), euro),
      'reads undeclared bytes as Windows-1252': reads(singleBytes('<a>\x80\xe9</a>'), euro),
      'reads ISO-8859-1': reads(singleBytes(declared('ISO-8859-1', '\x80\xe9')), e('a', {}, ['\x80é'])),
      'refuses bytes that belie the label': fails(singleBytes(declared('UTF-8', '\xe9')), 'not the utf-8'),
      'names an unknown label': fails(declared('Shift_JIS', ''), 'Shift_JIS', 'unsupported'),
    });
  });

  describe('on ill-formed documents', () => {
    testReaderCases({
      'cut short': fails('<a>\n<b>text', 'the file ends inside <b> (line 2, column 8)'),
      'mismatched tags': fails('<a><b></a></b>', 'expected </b> (line 1, column 7)'),
      'two roots': fails('<a/><b/>', 'second root'),
      'trailing text': fails('<a/>x', 'outside the root'),
      'trailing NULs': fails('<a/>\0\0', 'control character'),
      'a repeated attribute': fails('<a k="1" k="2"/>', 'k is given twice'),
      'a bracket in a value': fails('<a k="<"/>', 'the tag <a> is broken'),
      'a bare ampersand': fails('<a k="b & c"/>', '"&" starts no entity'),
      'an HTML entity': fails('<!DOCTYPE a SYSTEM "a.dtd"><a>&nbsp;</a>', '"&" starts no entity'),
      'an external entity': fails('<!DOCTYPE a [<!ENTITY x SYSTEM "other.txt">]><a>&x;</a>', '"&" starts no entity'),
      'a forbidden character by number': fails('<a>&#0;</a>', 'no allowed character'),
      'a reference split by a comment': fails('<a>&am<!---->p;</a>', '"&"'),
      'a section end in text': fails('<a>]]></a>', ']]>'),
      'two hyphens in a comment': fails('<a><!-- -- --></a>', 'a comment'),
      'a name that expat does not know': fails('<a\u2070/>', 'broken'),
      'a late declaration': fails(' <?xml version="1.0"?><a/>', 'misplaced'),
    });
  });

  describe('on limits', () => {
    const laughs = repeated(12, (level) => `<!ENTITY l${level + 1} "${`&l${level};`.repeat(10)}">`);
    testReaderCases({
      'reads 256 levels': { name: 'a.xml', bytes: nested(256) },
      'names the depth limit': fails(nested(257), 'limit depth (256)', 'too_deep'),
      'is truncated at the element past the limit': {
        name: 'a.xml',
        bytes: '<a>\n<b/>\n<c>text<d/>more</c><e/></a>',
        limits: { elements: 3 },
        view: { root: e('a', {}, [e('b'), e('c', {}, ['text'])]), truncated: true },
      },
      'is whole at the limit': { ...reads('<a><b/></a>', e('a', {}, [e('b')])), limits: { elements: 2 } },
      'caps expansion': fails(`<!DOCTYPE a [<!ENTITY l0 "lol">${laughs}]><a>&l12;</a>`, 'limit', 'entity_expansion'),
      'ends an entity that holds itself': fails(
        '<!DOCTYPE a [<!ENTITY x "&x;">]><a>&x;</a>',
        'limit',
        'entity_expansion',
      ),
      'caps the different names': fails(
        `<a>${repeated(25_000, (i) => `<b${i} k${i}=""/>`)}</a>`,
        'limit of 50000',
        'too_many',
      ),
      'caps the attributes of a tag': fails(
        `<a${repeated(10_001, (i) => ` k${i}=""`)}/>`,
        'limit of 10000',
        'too_many',
      ),
    });
  });

  describe('on versions of a large document', () => {
    const rows = (changed: number) =>
      repeated(3000, (i) => `<row><c>${i === changed ? 'new' : i % 100}</c> <c>${'x'.repeat(60)}</c></row>`);
    const rootOf = async (bytes: string | Buffer, limits = {}) =>
      ((await readSample({ name: 'large.xml', bytes, limits })) as { view: TreeView }).view.root;

    it('shares the unchanged elements, each once', async () => {
      const before = childElements(await rootOf(`<t>${rows(-1)}</t>`));
      const after = childElements(await rootOf(`<t>${rows(2999)}</t>`));
      expect(after.findIndex((row, index) => row !== before[index])).to.equal(2999);
      expect(childElements(after[2999]!)[0]!.children).to.deep.equal(['new']);
      expect(new Set(after).size).to.equal(3000);
    });

    it('skims what the parser reads, whether or not an element is like those before it', async () => {
      const odd = [
        `<row a='"' b = "1>2"><c>a &amp; b</c><c/>text</row >`,
        '<row a="x&#10;y" b="p\tq"><c> </c> <c>]]&gt;</c></row>',
        '<row xml:space="preserve"><c/> \n<c></c></row>',
        '<row __proto__="1"><constructor a.b="2">ż😀</constructor>\n<c /></row>',
      ];
      const source = (i: number) => (i % 3 ? `<row a="${i}"><c>${LONG.slice(-60)}</c> <c v=""/></row>` : odd[i % 4]!);
      const found = childElements(await rootOf(`<t>${repeated(4000, source)}</t>`));
      const skims = found.map(skimmed);
      expect(skims.filter((row, index) => row === found[index])).to.have.length(0);
      expect(JSON.stringify(skims)).to.equal(JSON.stringify(found));
      const spaced = (all: Element[]) => all.map((row) => writtenChildren(row).length);
      expect(spaced(skims)).to.deep.equal(spaced(found));
    });

    it('reads characters past ASCII in values, names and another encoding', async () => {
      const last = async (bytes: string | Buffer) => childElements(await rootOf(bytes)).at(-1);
      const inLatin = (text: string) => singleBytes(declared('ISO-8859-1', rows(-1) + text));
      const row = (name: string, text: string) => e('row', { a: text }, [e(name, {}, [text])]);
      expect(await last(`<a>${rows(-1)}<row a="é"><c>é</c></row></a>`)).to.deep.equal(row('c', 'é'));
      expect(await last(inLatin('<row a="Ã©"><c>Ã©</c></row>'))).to.deep.equal(row('c', 'Ã©'));
      expect(await last(`<a>${rows(-1)}<row a="ń"><ń>ń</ń></row></a>`)).to.deep.equal(row('ń', 'ń'));
    });

    it('refuses a broken element among thousands of its kind', async () => {
      for (const broken of ['<c>&nbsp;</c> <c>x</c>', '<c>]]></c> <c>x</c>', '<c>1</c> <c>x</d>', '<c÷/>', '\uffff']) {
        const bytes = `<?xml version="1.0"?><t>${rows(-1)}<row>${broken}</row></t>`;
        expect(await readSample({ name: 'large.xml', bytes })).to.have.nested.property('error.code', 'malformed');
      }
    });

    it('reads the same source anew under xml:space or another limit', async () => {
      await rootOf(`<t>${rows(-1)}</t>`);
      const preserved = await rootOf(`<t xml:space="preserve">${rows(-1)}</t>`);
      expect(childElements(preserved)[0]!.children).to.have.length(3);
      expect((await rootOf(`<t>${rows(-1)}</t>`, { elements: 7 })).children).to.have.length(2);
    });
  });
});
