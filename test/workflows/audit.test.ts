import fs from 'node:fs';
import { expect } from 'chai';
import { createEnvironment } from '../../src/composition-root.js';
import type { Check, Mutator, Task } from '../../src/kernel/index.js';
import { auditTask, type AuditOptions } from '../../src/workflows/audit.js';
import { exportBundle } from '../../src/workflows/export.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  environment,
  exported,
  homeWith,
  imported,
  MILK_CHECK,
  newPath,
  rea,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const GUARD = { id: 'rest', kind: 'rest_unchanged', file: TODO, guard: true };
const GUARDED = { ...ADD_MILK, checks: [MILK_CHECK, GUARD] };
const PLAN = 'Documents/plan.svg';
const plan = (zoom: number, label = '') => ({
  [PLAN]: `<svg><sodipodi:namedview inkscape:zoom="${zoom}"/><text id="text1" y="5">Living room</text>${label}</svg>`,
});

async function audited(capture: string, task: Task, options: Partial<AuditOptions> = {}, settings = environment) {
  return (await auditTask(settings, { capture, task, ...options })).result;
}

describe('the audit workflow', () => {
  let capture: string;
  before(async () => (capture = await imported(BEFORE_MILK, WITH_MILK)));

  it('finds nothing in a sound task, and gives the same result each time', async () => {
    const result = await audited(capture, GUARDED);
    expect(result.findings).to.deep.equal([]);
    expect(result.tried).to.include.keys('no-edit', 'near-miss', 'done-twice', 'neighbour-deleted', 'line-ends');
    expect(await audited(capture, GUARDED)).to.deep.equal(result);
  });

  it("audits a bundle's task, or a prompt's draft, and only one task at a time", async () => {
    const bundle = await exported(capture, ADD_MILK);
    expect((await auditTask(environment, { capture: bundle })).result).to.deep.equal(await audited(capture, ADD_MILK));
    const drafted = (await auditTask(environment, { capture, prompt: ADD_MILK.prompt })).result;
    expect([drafted.task, drafted.findings]).to.deep.equal(['draft', []]);
    for (const options of [{ capture }, { capture: bundle, task: ADD_MILK }])
      expect((await refusalOf(() => auditTask(environment, options))).message).to.include('Audit one task');
  });

  it("passes on what the draft says of a prompt that it can't read", async () => {
    const { limitations } = await auditTask(environment, { capture, prompt: 'Добавь в список молоко.' });
    expect(limitations.join()).to.include('none of the languages');
  });

  it('finds the damage that a task with no guard accepts, and its mend leaves no finding', async () => {
    const { findings } = await audited(capture, ADD_MILK);
    const deletion = findings.find(({ kind }) => kind === 'neighbour-deleted')!;
    expect(deletion).to.include({ code: 'wrong_state_accepted', file: TODO });
    expect(deletion.what).to.match(/bread.* was removed/);
    const mended = { ...ADD_MILK, checks: [MILK_CHECK, deletion.mend.check!] };
    expect((await audited(capture, mended)).findings).to.deep.equal([]);
  });

  it('finds a check that takes a longer text, and an exception that is too wide', async () => {
    const loose = { kind: 'line_count', file: TODO, contains: 'buy milk', at_least: 1 };
    const wide = { ...GUARD, except: [{ pointer: '/root' }] };
    const { findings } = await audited(capture, { ...ADD_MILK, checks: [loose, wide] });
    expect(findings.map(({ kind }) => kind)).to.include.members(['longer-text', 'done-twice']);
    expect(findings[0]!.mend.advice).to.include('"rest" are too wide');
  });

  it('finds checks on view state and on a generated id, but not on what the prompt leaves open', async () => {
    const drawn = await imported(plan(1), plan(2, '<text id="text7" x="3" y="9">Hall</text>'), { app: 'inkscape' });
    const pointer = (rest: string) => `/root/children/${rest}`;
    const label: Check = {
      kind: 'member_count',
      file: PLAN,
      view: 'content',
      pointer: '/root',
      matching: '[.=Hall]',
      equals: 1,
    };
    const guard = { ...GUARD, file: PLAN, except: [{ pointer: '/root', allow: 'addition', matching: '[.=Hall]' }] };
    const visible = { kind: 'plain_to_see', file: PLAN, guard: true };
    const kindsWith = async (...checks: Check[]) => {
      const task = { name: 'label', prompt: 'Add the label "Hall".', checks: [label, guard, visible, ...checks] };
      return (await audited(drawn, task)).findings.map(({ code, kind }) => `${code} ${kind}`);
    };
    const equals = (rest: string, value: string) => ({
      kind: 'value_equals',
      file: PLAN,
      pointer: pointer(rest),
      value,
    });
    expect(await kindsWith()).to.deep.equal([]);
    expect(await kindsWith(equals('[name=sodipodi:namedview]/attributes/inkscape:zoom', '2'))).to.include(
      'right_state_rejected view-state',
    );
    expect(await kindsWith(equals('[@id=text7]/children/0', 'Hall'))).to.include.members([
      'right_state_rejected renumbered-ids',
    ]);
  });

  it('finds a rule of a profile that hides what the prompt asks for', async () => {
    const file = 'Documents/stock.xml';
    const stock = (count: number, note: string) => ({
      [file]: `<stock><item name="tea" count="${count}" note="${note}"/></stock>`,
    });
    const rules = [{ rule: 'drop' as const, at: 'item', fields: ['note'] }];
    const profile = { ...environment.registry.find('profile', 'mousepad')!, documents: [{ root: 'stock', rules }] };
    const faulty = await createEnvironment({ plugins: [{ profile: [profile] }] });
    const count = { kind: 'value_equals', file, pointer: '/root/children/[name=item]/attributes/count', value: '5' };
    const task = {
      name: 'tea',
      prompt: 'Set the count to 5 and the note to "order soon".',
      checks: [count, { ...GUARD, file }],
    };
    const { findings } = await audited(await imported(stock(3, 'fine'), stock(5, 'order soon')), task, {}, faulty);
    expect(findings.map(({ kind }) => kind)).to.include.members(['near-miss', 'part-left-out']);
    expect(findings[0]!.mend.advice).to.include('profile');
    expect(findings[0]!.mend.check).to.include({ value: 'order soon' });
  });

  it('tries further saves and real attempts, and gives the exception that would allow one', async () => {
    const first = homeWith({ [TODO]: 'buy milk\neggs\nbread\nLast saved by Kim\n' });
    const withSaves = await imported(BEFORE_MILK, WITH_MILK, { also: [first], resaved: [homeWith(BEFORE_MILK)] });
    const homes = { right: [homeWith(WITH_MILK)], wrong: [homeWith({ [TODO]: 'buy milk\n' })] };
    const { findings, tried } = await audited(withSaves, GUARDED, homes);
    expect(tried).to.include({ also: 1, resaved: 1, right: 1, wrong: 1 });
    expect(findings.map(({ kind, code }) => [kind, code])).to.deep.equal([['also', 'right_state_rejected']]);
    expect(findings[0]!.mend.exception).to.include({ allow: 'addition' });
  });

  it('tells a preference that a task leaves unguarded from a comment beside it', async () => {
    const file = '.config/vlc/vlcrc';
    const home = (pauses: number) => ({ [file]: `###\n[core]\nplay-and-pause=${pauses}\nvolume-step=20\n` });
    const made = await imported(home(0), home(1), { app: 'vlc', documents: [file] });
    const check = { id: 'pause', kind: 'setting_equals', file, key: 'core/play-and-pause', value: '1' };
    const task = { name: 'pause', prompt: 'Make VLC pause on the last frame.', checks: [check] };
    expect((await audited(made, task)).findings.map(({ what }) => what).join()).to.include('core/volume-step');
    const guard = { id: 'rest', kind: 'settings_unchanged', file, guard: true };
    expect((await audited(made, { ...task, checks: [check, guard] })).findings).to.deep.equal([]);
  });

  it('deletes a document that the edit left alone', async () => {
    const other = { 'Documents/addresses.txt': 'Kim, Mill Lane\n' };
    const { findings } = await audited(
      await imported({ ...BEFORE_MILK, ...other }, { ...WITH_MILK, ...other }),
      GUARDED,
    );
    expect(findings.map(({ kind }) => kind)).to.include('document-deleted');
    expect([...new Set(findings.map(({ file }) => file))]).to.deep.equal(Object.keys(other));
  });

  it("takes a plugin's mutator", async () => {
    const shouting: Mutator = {
      name: 'shouting',
      title: 'Capitals',
      expect: 'accept',
      mutate: ({ edits }) =>
        edits.map(({ path }) => ({
          what: 'capitals',
          patches: [{ op: 'set', path, value: 'BUY MILK' }],
          evident: true,
        })),
    };
    const { findings } = await audited(
      capture,
      GUARDED,
      {},
      await createEnvironment({ plugins: [{ mutator: [shouting] }] }),
    );
    expect(findings.map(({ kind }) => kind)).to.deep.equal(['shouting']);
  });

  it('refuses a task that fails on the end, and a home that is not there', async () => {
    const failing = { ...ADD_MILK, checks: [{ ...MILK_CHECK, lines: ['tea'] }] };
    expect((await refusalOf(() => audited(capture, failing))).code).to.equal('fails_on_end');
    expect((await refusalOf(() => audited(capture, GUARDED, { wrong: [newPath()] }))).code).to.equal('home_not_found');
  });

  it('replaces its own page, and no other file', async () => {
    const [html, notes] = [newPath('review.html'), `${homeWith({ notes: 'mine' })}/notes`];
    for (const task of [ADD_MILK, GUARDED]) await audited(capture, task, { html });
    expect(fs.readFileSync(html, 'utf8')).to.include('No findings');
    expect((await refusalOf(() => audited(capture, GUARDED, { html: notes }))).code).to.equal('output_exists');
    expect(fs.readFileSync(notes, 'utf8')).to.equal('mine');
  });

  it('exits with 1 for a finding and prints its mend, and with 0 for none', () => {
    const [loose, sound] = [ADD_MILK, GUARDED].map(
      (task) => `${homeWith({ 'task.json': JSON.stringify(task) })}/task.json`,
    );
    const text = rea('audit', capture, '--task', loose!);
    expect(text.status).to.equal(1);
    expect(text.stdout).to.include('Accepted, but wrong').and.include('"kind":"rest_unchanged"');
    const json = rea('audit', '--right', homeWith(WITH_MILK), capture, '--task', sound!, '--format', 'json');
    expect(json.status).to.equal(0);
    expect(JSON.parse(json.stdout).normalized_result).to.deep.include({ findings: [] });
  });

  describe('in an export', () => {
    it('warns, and still writes the bundle', async () => {
      const bundle = newPath();
      const { result } = await exportBundle(environment, { capture, bundle, task: ADD_MILK });
      expect(result.findings.map(({ kind }) => kind)).to.include('neighbour-changed');
      expect(fs.existsSync(bundle)).to.equal(true);
    });

    it('says so when a mutator fails, and still writes the bundle', async () => {
      const broken: Mutator = {
        name: 'broken',
        title: 'Broken',
        expect: 'reject',
        mutate: () => expect.fail('no luck'),
      };
      const settings = await createEnvironment({ plugins: [{ mutator: [broken] }] });
      const { limitations } = await exportBundle(settings, { capture, bundle: newPath(), task: GUARDED });
      expect(limitations.join()).to.include('could not be finished (no luck)');
    });

    it('refuses with strict, and writes nothing', async () => {
      const options = { capture, bundle: newPath(), strict: true };
      expect((await refusalOf(() => exportBundle(environment, { ...options, task: ADD_MILK }))).code).to.equal(
        'audit_findings',
      );
      expect(fs.existsSync(options.bundle)).to.equal(false);
      expect((await exportBundle(environment, { ...options, task: GUARDED })).result.findings).to.deep.equal([]);
    });
  });
});
