import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import type { Step } from '../../src/desktop/input/recorded.js';
import type { Check } from '../../src/kernel/index.js';
import { withAuthorsEdits } from '../../src/run/variants/authors-edits.js';
import { otherPlaces } from '../../src/run/variants/changed-places.js';
import { holdsValue } from '../../src/run/variants/held-values.js';
import { substituted } from '../../src/run/variants/substitution.js';
import { findTyped, retyped, typedSwaps } from '../../src/run/variants/typed-values.js';
import { readValues } from '../../src/run/variants/values-file.js';
import { newPath } from '../helpers/workbench.js';

const swaps = (pairs: Record<string, string>) => Object.entries(pairs).map(([from, to]) => ({ from, to }));

describe('putting new values in', () => {
  it('replaces only what stands whole, and all at once', () => {
    expect(substituted('12d, 120, 3.12, B12, 12.5 and 12.', swaps({ 12: '7' }))).to.equal(
      '7d, 120, 3.12, B12, 12.5 and 7.',
    );
    expect(substituted('Ann, Anna and Ann Lee', swaps({ Ann: 'Ann Lee', 'Ann Lee': '$&' }))).to.equal(
      'Ann Lee, Anna and $&',
    );
    expect(substituted('幅を1250に、色を赤に', swaps({ 1250: '9', 赤: '青' }))).to.equal('幅を9に、色を青に');
  });

  it('finds a value typed as its bare number, or with a slip', () => {
    const steps: Step[] = [
      { action: 'type', text: '1259' },
      { action: 'key', keys: 'BackSpace' },
      { action: 'type', text: '0.50' },
    ];
    const typing = findTyped(steps, ['$1,250.50', 'absent']);
    expect(typing.spellings).to.deep.equal(['1250.50', undefined]);
    const typed = typedSwaps(typing, swaps({ '$1,250.50': '$2,000', absent: 'x' }));
    expect(retyped(typing.steps, typed)).to.deep.equal([{ action: 'type', text: '2000' }]);
    expect(findTyped(steps, ['0.50']).steps).to.equal(steps);
  });
});

describe('a file of values', () => {
  const PROMPT = 'Set the café to 8,15.';
  function read(content: string | Buffer) {
    const folder = newPath();
    fs.mkdirSync(path.join(folder, 'other'), { recursive: true });
    fs.writeFileSync(path.join(folder, 'v.csv'), content);
    return readValues(path.join(folder, 'v.csv'), PROMPT);
  }

  for (const [how, content] of Object.entries({
    'with commas and quotes': 'café, "8,15"\nthé,"9,50"\n',
    'with semicolons in Windows-1252': Buffer.from('café;8,15;;\r\nthé;9,50;;\r\n;;;\r\n', 'latin1'),
    'with tabs in UTF-16': Buffer.from('\ufeffcafé\t8,15\r\nthé\t9,50', 'utf16le'),
    "with Excel's hint and decomposed accents": '\ufeffsep=;\ncafe\u0301;8,15\nthe\u0301; 9,50 \n',
  }))
    it(`reads the same ${how}`, () =>
      void expect(read(content)).to.deep.equal({
        header: ['café', '8,15'],
        rows: [{ number: 2, values: ['thé', '9,50'] }],
      }));

  it('takes a decimal comma in a single column for no separator', () =>
    void expect(read('8,15\n9,5\n').rows[0]?.values).to.deep.equal(['9,5']));

  it("skips a title, and takes a spreadsheet's spelling of the prompt's number", () => {
    const file = newPath();
    fs.writeFileSync(file, 'Prices;\n\ntea;8,5\nmate;9,25\n');
    expect(readValues(file, 'Sell tea at 8.50.')).to.deep.equal({
      header: ['tea', '8.50'],
      rows: [{ number: 4, values: ['mate', '9.25'] }],
    });
  });

  it('faults a row, and keeps the others', () => {
    const { rows } = read('café,Seed\nthé,other\n,other\nthé,nowhere\nthé,,more\n');
    expect(rows[0]?.seed).to.match(/other$/);
    expect(rows.map(({ fault }) => fault?.slice(0, 11))).to.deep.equal([
      undefined,
      'It has no v',
      'Its seed no',
      'It has more',
    ]);
  });

  it('refuses a header that is not from the prompt, and a file with no rows', () => {
    expect(() => read('name,price\nthé,9\n')).to.throw('has "name" in its first row');
    expect(() => read('café\n')).to.throw('has no rows');
    expect(() => read('')).to.throw('has no rows');
  });
});

describe("a variant's saved files", () => {
  for (const [what, from, was, to, is, expected] of [
    ['a number in another spelling', '1.85', '1.85', '2.50', '2.5', true],
    ['a completed name', 'Tea', 'Tea', 'Rye', 'Rye loaf', false],
    ['a corrected word', 'fig', 'buy a fig', 'teh', 'buy a the', false],
    ['days as seconds', '9', '259200', '4', '115200', true],
    ['a percentage that was cut off', '50%', '0.5', '150%', '1', false],
    ['a date in another order', '03/04/26', '2026-03-04', '05/06/27', '2027-05-06', true],
    ['a word that the file never spells', 'red', '#ff0000', 'blue', '#0000ff', undefined],
  ] as const)
    it(`tell ${what}`, () =>
      void expect(holdsValue({ all: [], fresh: [was] }, { all: [], fresh: [is] }, { from, to })).to.equal(expected));

  it("must change the original's places, which may be named after an entered value", () => {
    const at = (...keys: string[]) => keys.map((key) => ({ key, said: key }));
    expect(otherPlaces(at('B4'), at('B5'), [], false)).to.include('It changed B5');
    expect(otherPlaces(at('B4', 'C4'), at('B4'), [], false)).to.include('The original changed C4');
    expect(otherPlaces(at('[@name=May]'), at('[@name=June]'), swaps({ May: 'June' }), false)).to.equal(undefined);
    expect(otherPlaces(at('B4'), at('B9'), [], true)).to.equal(undefined);
    expect(otherPlaces(at('B4'), at('C4'), [], true)).to.include('It changed C4');
  });
});

describe("an author's edits", () => {
  const check = (id: string, fields: object): Check => ({ id, kind: 'value_equals', file: 'a', ...fields });
  const drafts = {
    original: [check('date', { value: 'Monday' }), check('work', { value: '259200' })],
    variant: [check('date', { value: 'Friday' }), check('work', { value: '115200' })],
  };
  const own = check('own', { kind: 'text_contains', pointer: '/children/9', text: '9 days' });
  const task = { name: 't', prompt: 'p', checks: [check('work', { value: '259200', tolerance: 60 }), own] };

  it('are kept: a deleted check, a changed field and an added check', async () => {
    const { result } = await withAuthorsEdits(task, drafts, swaps({ 9: '4' }), async () => true);
    expect(result.checks).to.deep.equal([
      check('work', { value: '115200', tolerance: 60 }),
      { ...own, text: '4 days' },
    ]);
  });

  it('give way to the whole draft when one does not hold', async () => {
    const { result, limitations } = await withAuthorsEdits(task, drafts, [], async ({ id }) => id !== 'own');
    expect(result.checks).to.deep.equal(drafts.variant);
    expect(limitations[0]).to.include('own');
  });
});
