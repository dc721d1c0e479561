import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import fc from 'fast-check';
import type { EntriesView, Element, TreeNode, TreeView } from '../../../src/kernel/index.js';
import { readSample } from '../both-readers.js';
import { zipOf } from '../make-files.js';
import { decodeInBoth, fixture, formula, gnumeric, ods, row, sheetData, xlsx } from './workbooks.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 12);
const ODD_VALUES = [
  '',
  '0',
  '1',
  '-1',
  '2',
  '70',
  '999999999',
  '1e308',
  '-1e9',
  '0.5',
  'true',
  'none',
  'A:A',
  'B2:A1',
  'XFE1',
  "'",
  'constructor',
  '😀',
  '1e308in',
];
const PARTS = [
  ...`"'[]{}!:;,|~.$#_*\\()=+- \n`,
  'A1',
  'b',
  'XFD',
  '1048576',
  '1e+3',
  '0.10',
  'TRUE',
  'S',
  'é',
  '😀',
  '#REF!',
  'yy',
  'h',
  'E',
  '[$',
  '@',
];

const escaped = (text: string) => text.replace(/[&<"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The XML of a tree in which `change` may replace any attribute's value or text, or remove the attribute. */
function written(node: TreeNode, change: (value: string) => string | null): string {
  if (typeof node === 'string') return escaped(change(node) ?? '');
  const attributes = Object.entries(node.attributes).map(([name, value]) => [name, change(value)] as const);
  const kept = attributes.map(([name, value]) => (value === null ? '' : ` ${name}="${escaped(value)}"`));
  return `<${node.name}${kept.join('')}>${node.children.map((child) => written(child, change)).join('')}</${node.name}>`;
}

async function garbled(bytes: Buffer) {
  const result = await readSample({ name: 'book', bytes });
  const odd = fc.tuple(fc.noBias(fc.nat(24)), fc.noBias(fc.constantFrom(null, ...ODD_VALUES)));
  const draws = fc.sample(odd, { seed: SEED, numRuns: 10_007 });
  let drawn = 0;
  const change = (value: string) => {
    const [chance, replacement] = draws[drawn++ % draws.length]!;
    return chance === 0 ? replacement : value;
  };
  const view = result.shape && result.view;
  return Array.from({ length: RUNS }, () => {
    if (result.shape === 'tree') return written((view as TreeView).root, change);
    const parts = (view as EntriesView).entries.filter(({ shape }) => shape === 'tree');
    const isSpared = (name: string) => name.endsWith('.rels');
    return zipOf(
      parts.map(({ name, view }) => ({
        name,
        data: written((view as TreeView).root, isSpared(name) ? String : change),
      })),
    );
  });
}

describe('the workbook decoders and their twins', function () {
  this.timeout(RUNS * 3000);
  const files = {
    ODS: () => fixture('saved-by-calc.ods'),
    XLSX: () => fixture('saved-by-calc.xlsx'),
    Gnumeric: () => gunzipSync(fixture('saved-by-gnumeric.gnumeric')),
  };
  for (const [format, file] of Object.entries(files)) {
    it(`agree on garbled ${format} files`, async () => {
      const trees = await decodeInBoth(await garbled(file()), 'book', { elements: 20_000 });
      expect(trees.filter(({ name }) => name === 'workbook')).not.to.be.empty;
    });
  }

  it('agree on any formula and number format', async () => {
    const text = fc.array(fc.constantFrom(...PARTS), { maxLength: 12, size: 'max' }).map((parts) => parts.join(''));
    const texts = fc.sample(text, { seed: SEED, numRuns: RUNS * 60 });
    const shared = (one: string) => `<c><f t="shared">${escaped(one)}</f></c><c><f t="shared"/></c>`;
    const inGnumeric = (one: string, index: number) =>
      `<gnm:Cell Row="${index}" Col="0">=${escaped(one)}</gnm:Cell>
       <gnm:Cell Row="${index}" Col="1" ValueType="40" ValueFormat="${escaped(one)}">-${index}.37</gnm:Cell>`;
    const trees = await decodeInBoth([
      ods(texts.map((one) => row(formula(one))).join('')),
      xlsx(texts.map((one) => sheetData(shared(one))).join('')),
      gnumeric(texts.map(inGnumeric).join('')),
    ]);
    for (const tree of trees) expect((tree.children[0] as Element).children.length).to.be.above(texts.length / 2);
  });
});
