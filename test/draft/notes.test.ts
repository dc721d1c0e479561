import { expect } from 'chai';
import { createEnvironment } from '../../src/composition-root.js';
import { loadDconf } from '../../src/desktop/dconf.js';
import type { Draft } from '../../src/draft/draft.js';
import { DEFAULT_LIMITS } from '../../src/kernel/index.js';
import type { DiffCase } from '../../src/toolkit/testing/diff-rule-tester.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { archive, at, children, FILE, rawDraft } from '../helpers/drafts.js';
import { BEFORE_MILK, environment, homeWith, imported, TODO, type Files } from '../helpers/workbench.js';

const DCONF = { path: '.config/dconf/user', role: 'shared_desktop' };
const withoutMessages = ({ notes }: Draft) => notes.map(({ message, ...note }) => note);

async function notesOf(seed: Files | string, end: Files | string, options = { documents: [TODO] }) {
  const capture = await imported(seed, end, options);
  return withoutMessages((await describeCapture(environment, { capture })).result);
}

function homeWithKeys(keys: Record<string, string>) {
  const home = homeWith(BEFORE_MILK);
  loadDconf(home, keys);
  return home;
}

describe('the notes of a draft with no files', () => {
  it('no_change', async () => {
    expect(await notesOf(BEFORE_MILK, BEFORE_MILK)).to.deep.equal([{ code: 'no_change' }]);
  });

  it("unowned_changes lists five files, the desktop's last", async () => {
    const elsewhere = Object.fromEntries([1, 2, 3, 4].map((n) => [`Music/${n}.txt`, 'x']));
    const [note] = await notesOf(BEFORE_MILK, { ...BEFORE_MILK, '.cache/a': 'x', '.cache/b': 'x', ...elsewhere });
    expect(note).to.include({ code: 'unowned_changes', more: 1 });
    expect(note?.files?.map(({ role }) => role)).to.deep.equal([...Array(4).fill('unrelated'), 'shared_desktop']);
  });

  it('no_document', async () => {
    const notes = await notesOf({ '.hidden/a': '1' }, { '.hidden/a': '2' }, { documents: [] });
    expect(notes.map(({ code }) => code)).to.deep.equal(['unowned_changes', 'no_document']);
  });

  it("uncheckable_changes for the application's dconf keys, and not for another's", async () => {
    const seed = homeWithKeys({ '/org/xfce/mousepad/wrap': 'false' });
    const own = await notesOf(seed, homeWithKeys({ '/org/xfce/mousepad/wrap': 'true' }));
    expect(own).to.deep.equal([{ code: 'uncheckable_changes', files: [DCONF] }]);
    const other = await notesOf(seed, homeWithKeys({ '/org/xfce/mousepad/wrap': 'false', '/org/gtk/sort': 'true' }));
    expect(other).to.deep.equal([{ code: 'unowned_changes', files: [DCONF], more: 0 }]);
  });

  it('unreadable_changes when dconf is missing', async () => {
    const [seed, end] = [homeWithKeys({ '/a/b': '1' }), homeWithKeys({ '/a/b': '2' })];
    process.env.REA_DCONF_COMMAND = 'no-such-dconf';
    const [note] = await notesOf(seed, end).finally(() => delete process.env.REA_DCONF_COMMAND);
    expect(note?.code).to.equal('unreadable_changes');
    expect(note?.error).to.include('install dconf-cli or set REA_DCONF_COMMAND');
  });
});

describe('the notes on a drafted file', () => {
  const expectNotes = async (document: DiffCase, notes: object[], options = {}) =>
    expect(withoutMessages(await rawDraft(document, options))).to.deep.equal(
      notes.map((note) => ({ ...note, file: FILE })),
    );

  it('none for an edit that checks name', () => expectNotes(children('<a x="1"/>', '<a x="2"/>'), []));

  it('by_position with the tags that nothing names', () =>
    expectNotes(children('<a><b x="1"/></a><a/>', '<a><b x="2"/></a><a/>'), [
      { code: 'by_position', elements: ['a'] },
    ]));

  it('by_position where only the order changed', async () => {
    await expectNotes(children('<g id="a"/><g id="b"/>', '<g id="b"/><g id="a"/>'), [
      { code: 'by_position', elements: ['g'] },
    ]);
    await expectNotes({ before: 'a\nb\n', after: 'b\na\n' }, [{ code: 'by_position', elements: [] }]);
  });

  it('no by_position for the runs of a checked paragraph', () =>
    expectNotes(children('<p>A</p>', '<p>A<c>B</c><c>C</c></p>'), []));

  it('view_state_only with the checks that were kept', () =>
    expectNotes(children('<v zoom="1"/>', '<v zoom="2"/>'), [
      { code: 'view_state_only', pointers: [at('v', '@zoom')] },
    ]));

  it('long_text with the elements', () =>
    expectNotes(children('<p>a</p>', `<p>${'b'.repeat(2001)}</p>`), [{ code: 'long_text', pointers: [at('p')] }]));

  it('cut_view, and a change of content, where the edit lies past the cut', async () => {
    const options = { in: await createEnvironment({ limits: { ...DEFAULT_LIMITS, lines: 2 } }) };
    const document = { before: 'a\nb\nc\n', after: 'a\nb\nd\n' };
    await expectNotes(document, [{ code: 'cut_view' }], options);
    expect((await rawDraft(document, options)).files[0]?.change.kind).to.equal('content');
  });

  it('cut_view alone, with the limit, and no check on the noise before the cut', async () => {
    const options = {
      in: await createEnvironment({ limits: { ...DEFAULT_LIMITS, elements: 3 } }),
      view: 'content' as const,
    };
    const rows = (zoom: number, last: string) => `<v zoom="${zoom}"/><p>a</p><p>b</p><p>${last}</p>`;
    const { notes, task } = await rawDraft(children(rows(1, 'c'), rows(2, 'd')), options);
    expect(notes.map(({ code }) => code)).to.deep.equal(['cut_view']);
    expect(notes[0]?.message).to.include('the limit elements (3). Raise that limit');
    expect(task.checks).to.deep.equal([]);
  });

  it('unreadable_view for a binary document or entry', async () => {
    const [before, after] = [Buffer.from([0, 1]), Buffer.from([0, 2])];
    await expectNotes({ before, after }, [{ code: 'unreadable_view' }]);
    await expectNotes({ before: archive({ a: before }), after: archive({ a: after }) }, [{ code: 'unreadable_view' }]);
  });

  it('view_state_only and unreadable_view in the content view too', async () => {
    const codesOf = async (document: DiffCase) =>
      (await rawDraft(document, { view: 'content' })).notes.map(({ code }) => code);
    expect(await codesOf(children('<v zoom="1"/>', '<v zoom="2"/>'))).to.include('view_state_only');
    expect(await codesOf({ before: Buffer.from([0, 1]), after: Buffer.from([0, 2]) })).to.include('unreadable_view');
  });

  it('written_on_exit until the prompt asks to quit', async () => {
    const file = '.local/share/osmo/tasks_entries.xml';
    const { before, after } = children('<done>0</done>', '<done>1</done>');
    const capture = await imported({ [file]: before }, { [file]: after }, { app: 'osmo' });
    const notesFor = async (prompt: string) =>
      withoutMessages((await describeCapture(environment, { capture, prompt, view: 'raw' })).result);
    expect(await notesFor('Close the task.')).to.deep.equal([{ code: 'written_on_exit', file }]);
    expect(await notesFor('Tick the task, then quit Osmo.')).to.deep.equal([]);
  });
});
