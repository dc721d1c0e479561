// What the readers' vectors show for single checks, through a drafted task with its guards and content views.
import { expect } from 'chai';
import { gzipSync } from 'node:zlib';
import { drafted, testScenarios, type Scenario } from '../draft/content/scenario.js';
import { singleBytes, utf16, zipOf } from '../formats/make-files.js';
import { cell, ods, row } from '../formats/spreadsheet/workbooks.js';
import { exported, gradedByBoth } from '../helpers/workbench.js';

type Bytes = string | Buffer;

/** `write` gives the document with a value, which the edit changes from 4 to 75, and with another that it leaves. */
function oneValue(
  file: string,
  write: (value: string, other: string) => Bytes,
  savings: (text: string) => Bytes[],
  forbidden: (text: string) => Bytes[] = () => [],
) {
  const home = (bytes: Bytes) => ({ [`Documents/${file}`]: bytes });
  const saved = (value: string, other: string) => savings(String(write(value, other))).map(home);
  return {
    prompt: 'Set the price of the café to 75.',
    seed: home(write('4', '2')),
    end: home(write('75', '2')),
    right: [home(write('75', '2')), ...saved('75', '2')],
    wrong: [
      home(write('75', '3')),
      ...saved('75', '3'),
      ...saved('76', '2'),
      ...forbidden(String(write('75', '2'))).map(home),
    ],
  } satisfies Scenario;
}

const inUtf8 = (text: string): Bytes[] => [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.trimEnd()];
const inUtf16 = (text: string): Bytes[] => [utf16(text), utf16(text, 'be')];
/** XML must declare such an encoding, and JSON has only UTF-8. */
const inLatin1 = (text: string): Bytes[] => [singleBytes(text)];
const inUnicode = (text: string): Bytes[] => [...inUtf8(text), ...inUtf16(text)];
const asEditorsSave = (text: string): Bytes[] => [...inUnicode(text), ...inLatin1(text)];
const NAME = 'Menu [é]~1 a/b';
const menu = (value: string, other: string) =>
  `<menu>\n  <dish name="café ${NAME}" price="${value}">a &amp; b</dish>\n  <dish name="tea" price="${other}"/>\n</menu>\n`;
const number = (value: string) => cell(`office:value-type="float" office:value="${value}"`, value);

describe('a drafted task, on files that differ only in how they were saved', () => {
  testScenarios({
    text: oneValue('My list [é]~.txt', (value, other) => `tea ${other}\ncafé ${value}\n`, asEditorsSave),
    'a key file': oneValue('menu.ini', (value, other) => `[${NAME}]\ncafé=${value}\ntea=${other}\n`, asEditorsSave),
    JSON: oneValue(
      'menu.json',
      (value, other) => `{"${NAME}": {"café": ${value},\n"tea": ${other}}}\n`,
      (text) => [
        ...inUtf8(text),
        text.replace(/("café": \d+),\n("tea": \d+)/, '$2,$1'),
        text.replaceAll('é', '\\u00e9').replace('/', '\\/'),
        text.replace(/: (\d+)/g, ': $1.0'),
      ],
      (text) => [...inUtf16(text), ...inLatin1(text)],
    ),
    XML: oneValue(
      'menu.xml',
      menu,
      (text) => [
        ...inUnicode(text),
        text.replace(/\n */g, ''),
        text.replace(/(name="[^"]*") price="(\d+)"/g, "price='$2' $1"),
        text.replace('&amp;', '<![CDATA[&]]>').replaceAll('é', '&#233;'),
      ],
      inLatin1,
    ),
    'CSV with decimal commas': oneValue(
      'menu.csv',
      (value, other) => `dish;price;tax\ncafé;${value};0,5\ntea;${other};0,25\n`,
      (text) => [...asEditorsSave(text), text.replace(/[^;\n]+/g, '"$&"')],
    ),
    'a sheet with an awkward name': oneValue(
      'Menu [é]~.ods',
      (value, other) => ods(row(cell('', 'café') + number(value)) + row(cell('', 'tea') + number(other)), NAME),
      () => [],
    ),
    'a layer with an awkward name': oneValue(
      'menu.svg',
      (value, other) =>
        `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">\n` +
        `<g inkscape:groupmode="layer" inkscape:label="${NAME}">\n<text x="1">café ${value}</text>\n` +
        `<text y="40">tea ${other}</text></g></svg>\n`,
      inUnicode,
      inLatin1,
    ),
  });

  const archive = (value: string, method = 8, order = [0, 1]) => {
    const entries = [
      { name: `${NAME}.xml`, data: menu(value, '2'), method },
      { name: 'notes.txt', data: 'one\n', method },
    ];
    return { 'Documents/menu.pack': zipOf(order.map((index) => entries[index]!)) };
  };
  testScenarios({
    'an archive': {
      prompt: 'Set the price of the café to 75.',
      seed: archive('4'),
      end: archive('75'),
      right: [archive('75', 0), archive('75', 8, [1, 0])],
      wrong: [archive('76', 0), archive('75', 8, [0])],
    },
  });
});

describe('a drafted task, on the deepest trees that the limits allow', () => {
  const nested = (open: string, core: string, close: string, levels: number) =>
    open.repeat(levels) + core + close.repeat(levels);
  const odt = (body: string) =>
    `<office:document xmlns:office="o" xmlns:text="t"><office:body><office:text>${body}</office:text></office:body></office:document>`;
  const both = (value: string, other: string) => `tea ${other}, café ${value}`;
  const writers: Record<string, (value: string, other: string) => string> = {
    'deep.xml': (value, other) => nested('<a><b/>', `<c name="café" price="${value}" tax="${other}"/>`, '</a>', 255),
    'deep.json': (value, other) => nested('[0,', `{"café": ${value}, "tea": ${other}}`, ']', 255),
    'deep.svg': (value, other) =>
      `<svg>${nested('<g opacity=".9">', `<text>${both(value, other)}</text>`, '</g>', 254)}</svg>`,
    'spans.fodt': (value, other) =>
      odt(`<text:p>${nested('<text:span>', both(value, other), '</text:span>', 252)}</text:p>`),
    'lists.fodt': (value, other) =>
      odt(
        nested(
          '<text:list><text:list-item>',
          `<text:p>${both(value, other)}</text:p>`,
          '</text:list-item></text:list>',
          126,
        ),
      ),
  };
  testScenarios(
    Object.fromEntries(
      Object.entries(writers).map(([file, write]) => [file, oneValue(file, write, (text) => [`${text}\n`])]),
    ),
  );
});

describe('a drafted task, on a document that is not one', () => {
  const FILE = 'Documents/menu.ods';
  const sheet = (value: string) => ods(row(cell('', 'café') + number(value)));

  it('fails each with a cause in both evaluators, and grades the next home', async () => {
    const prompt = 'Set the price of the café to 75.';
    const { capture, home, draft } = await drafted({
      prompt,
      seed: { [FILE]: sheet('4') },
      end: { [FILE]: sheet('75') },
    });
    const bundle = await exported(capture, { name: 'task', prompt, checks: [...draft.task.checks, ...draft.guards] });
    const odf = (content: string) =>
      zipOf([
        { name: 'mimetype', data: 'x' },
        { name: 'content.xml', data: content },
      ]);
    const bad: [Bytes, string][] = [
      ['', 'is empty'],
      ['café,75\n', 'was saved as text'],
      [odf(sheet('75')).subarray(0, 200), 'not valid zip'],
      [odf(sheet('75').slice(0, 200)), 'content.xml: it is not valid XML'],
      [odf('<a>'.repeat(300)), 'limit depth'],
      [
        zipOf(['[Content_Types].xml', 'xl/workbook.xml'].map((name) => ({ name, data: '<a>'.repeat(300) }))),
        'limit depth',
      ],
      [gzipSync(gzipSync('75')), 'does not open'],
      [ods(row(cell('table:number-columns-repeated="16000"', 'x'), 1_000_000)), 'limit'],
    ];
    const homes = [...bad.map(([bytes]) => bytes), sheet('75')].map((bytes) => home({ [FILE]: bytes }));
    const graded = await gradedByBoth(bundle, homes);
    expect(graded.map(({ passed }) => passed)).to.deep.equal([...bad.map(() => false), true]);
    bad.forEach(([, cause], index) => expect(graded[index]!.results[1]!.reason).to.include(cause));
  });
});
