import { expect } from 'chai';
import type { DraftFile } from '../../src/draft/draft.js';
import type { DiffCase } from '../../src/toolkit/testing/diff-rule-tester.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { databaseOf } from '../formats/make-files.js';
import { archive, at, children, json, rawDraft, xml } from '../helpers/drafts.js';
import { environment, imported } from '../helpers/workbench.js';

const fileOf = async (document: DiffCase) => (await rawDraft(document)).files[0] as Required<DraftFile>;
const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
const keys = (count: number, value: unknown) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, value]));

describe("a draft's files", () => {
  const table = (sql: string) => databaseOf(`CREATE TABLE t (v); ${sql}`);
  const KINDS = {
    lines: { before: 'a\n', after: 'b\n' },
    values: json({ a: 1 }, { a: 2 }),
    keys: { before: '[A]\nx=1\n', after: '[A]\nx=2\n' },
    rows: { before: table(''), after: table('INSERT INTO t VALUES (1)') },
    created: { after: 'a' },
    deleted: { before: 'a' },
    format: { before: 'a', after: xml('<a/>') },
    content: { before: Buffer.from([0, 1]), after: Buffer.from([0, 2]) },
    unreadable: { before: xml('<a/>'), after: xml('<a>') },
  };
  for (const [kind, document] of Object.entries(KINDS))
    it(`has a change of the kind ${kind}`, async () => expect((await fileOf(document)).change.kind).to.equal(kind));

  it('lists lines once, with the counts that changed', async () => {
    const { change } = await fileOf({ before: 'a\nb\n', after: 'a\na\nc\nc\n' });
    expect(change).to.deep.include({ added: ['c'], removed: ['b'], line_counts: [{ line: 'a', before: 1, after: 2 }] });
  });

  it('leaves out a database with the same rows in other bytes', async () => {
    const draft = await rawDraft({ before: table(''), after: table('INSERT INTO t VALUES (1); DELETE FROM t') });
    expect(draft.files).to.deep.equal([]);
    expect(draft.notes.map(({ code }) => code)).to.deep.equal(['no_change']);
  });

  it('cuts arrays past 200 items and strings past 2,000 characters in a view', async () => {
    const { final, view_cut } = await fileOf(json({}, { list: Array(201).fill(0), text: 'x'.repeat(2001) }));
    const { list, text } = final?.view as { list: number[]; text: string };
    expect([list.length, text.length, view_cut]).to.deep.equal([200, 2000, true]);
    expect((await fileOf(json({}, { list: Array(200).fill(0) }))).view_cut).to.equal(false);
  });

  it('has views only where the suggestions cover the file', async () => {
    const home = (n: number) => ({ 'Documents/a.txt': `${n}`, '.config/Mousepad/a.ini': `[A]\nx=${n}\n` });
    const { files } = (await describeCapture(environment, { capture: await imported(home(1), home(2)) })).result;
    expect(files.map(({ role, baseline, final }) => [role, !!baseline?.view, !!final?.view])).to.deep.equal([
      ['document', true, true],
      ['application_state', false, false],
    ]);
  });
});

describe("a draft's values", () => {
  it('lists what a check can name, then what position reaches, then noise', async () => {
    const state = (n: number, more = '') => `<v zoom="${n}"/><r>${n}</r><r/><a x="${n}"/>${more}`;
    const { values } = await fileOf(children(state(1), state(2, '<p a="&quot;">A &amp; <b>B</b> <b>C</b></p>')));
    expect(values).to.deep.equal([
      { pointer: at('a', '@x'), kind: 'changed', before: '1', after: '2' },
      { pointer: at('p'), kind: 'added', before: null, after: '<p a="&quot;">A &amp; <b>B</b> <b>C</b></p>' },
      { pointer: at(1, 0), kind: 'changed', before: '1', after: '2', note: 'by_position' },
      { pointer: at('v', '@zoom'), kind: 'changed', before: '1', after: '2', note: 'view_state' },
    ]);
  });

  it('gives a scalar as it is and a JSON value compactly, cut at 600 characters', async () => {
    const { values } = await fileOf(json({}, { a: 1, b: { c: [1, 2] }, d: 'x'.repeat(700), e: ['x'.repeat(700)] }));
    expect(values.slice(0, 2).map(({ after }) => after)).to.deep.equal([1, '{"c":[1,2]}']);
    expect(values.slice(2).map(({ after }) => String(after).length)).to.deep.equal([600, 600]);
  });

  it('lists what a created or deleted file holds, each part whole once', async () => {
    const listed = async (document: DiffCase) =>
      (await fileOf(document)).values.map(({ kind, pointer }) => `${kind} ${pointer}`);
    expect(await listed({ after: xml('<a><b/></a>') })).to.deep.equal(['added /root']);
    expect(await listed({ before: '{"a":{"b":1}}' })).to.deep.equal(['removed /a']);
    expect(await listed({ after: '[A]\nx=1\n' })).to.deep.equal(['added /groups/A/x']);
    expect(await listed({ after: archive({ a: xml('<a/>') }) })).to.deep.equal(['added /entries/[name=a]']);
  });

  it('has none for a text file', async () => {
    expect(await fileOf({ before: 'a', after: 'b' })).not.to.have.property('values');
  });

  it('names what a value refers to, by the stem where keys are shared', async () => {
    const lists = '<pay key="4" name="Vets"/><cat key="4" name="Pets"/><cat key="44" name="Food"/>';
    const { values } = await fileOf(children(lists, `${lists}<ope payee="4" group="44" flags="4"/>`));
    expect(values[0]?.refers_to).to.deep.equal([
      { attribute: 'payee', pointer: at('pay'), element: '<pay key="4" name="Vets"/>' },
      { attribute: 'group', pointer: at('cat[@name=Food]'), element: '<cat key="44" name="Food"/>' },
    ]);
  });

  it('names three references at most', async () => {
    const targets = [1, 2, 3, 4].map((n) => `<t id="k${n}"/>`).join('');
    const { values } = await fileOf(children(targets, `${targets}<u a="k1" b="k2" c="k3" d="k4"/>`));
    expect(values[0]?.refers_to).to.have.length(3);
  });

  it('lists 20 values and 8 KB a file at most', async () => {
    expect(await fileOf(json({}, keys(20, 1)))).to.include({ values_cut: false });
    const many = await fileOf(json({}, keys(21, 1)));
    expect([many.values.length, many.values_cut]).to.deep.equal([20, true]);
    const long = await fileOf(json({}, keys(20, 'é'.repeat(500))));
    expect(bytesOf(long.values)).to.be.within(6000, 8000);
    expect(long.values_cut).to.equal(true);
  });

  it('lists 24 KB a draft at most', async () => {
    const home = (value: string) =>
      Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`Documents/${n}.json`, JSON.stringify(keys(20, value))]));
    const capture = await imported(home(''), home('x'.repeat(500)));
    const { files } = (await describeCapture(environment, { capture, view: 'raw' })).result;
    expect(bytesOf(files.flatMap(({ values }) => values))).to.be.within(20_000, 24_000);
    expect(files.at(-1)).to.deep.include({ values: [], values_cut: true });
  });
});
