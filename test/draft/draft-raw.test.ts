import { expect } from 'chai';
import os from 'node:os';
import type { Draft } from '../../src/draft/draft.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { archive, at, children, rawDraft, xml } from '../helpers/drafts.js';
import { environment, exported, homeWith, imported, type Files } from '../helpers/workbench.js';

const pointersOf = ({ task }: Draft) => task.checks.map(({ pointer }) => pointer);
const attributes = (count: number, value: number, stem = 'a') =>
  Array.from({ length: count }, (_, n) => `${stem}${n}="${value}"`).join(' ');

async function described(seed: Files, end: Files, options = {}) {
  const capture = await imported(seed, end, options);
  return { capture, ...(await describeCapture(environment, { capture, view: 'raw' })).result };
}

describe('the raw draft', () => {
  it('puts text first, then whole elements, then values', async () => {
    const draft = await rawDraft(children('<a x="1"/><gone/><p>A</p>', '<a x="2"/><new/><p>B</p>'));
    expect(pointersOf(draft)).to.deep.equal([at('p'), `${at('new')}/name`, at('gone'), at('a', '@x')]);
  });

  it('leaves noise out beside an edit, however much comes first', async () => {
    const state = (n: number) => `<window ${attributes(40, n)}/><a x="${n}"/>`;
    expect(pointersOf(await rawDraft(children(state(1), state(2))))).to.deep.equal([at('a', '@x')]);
  });

  it('leaves noise out beside an edit that only position reaches', async () => {
    const state = (n: number) => `<window w="${n}"/><a><b x="${n}"/></a><a/>`;
    expect(pointersOf(await rawDraft(children(state(1), state(2))))).to.deep.equal([]);
  });

  it('keeps three checks of noise in a document, and as many as fit in the state', async () => {
    const { before, after } = children(`<window ${attributes(40, 1)}/>`, `<window ${attributes(40, 2)}/>`);
    expect((await rawDraft({ before, after })).task.checks).to.have.length(3);
    const state = await described({ '.config/Mousepad/view.xml': before }, { '.config/Mousepad/view.xml': after });
    expect(state.task.checks).to.have.length(32);
  });

  it('checks no stamp, even where nothing else changed', async () => {
    const state = (day: number) => `<at>2026-11-0${day}T09:20:31</at><mdate><year>2026</year><day>${day}</day></mdate>`;
    expect(pointersOf(await rawDraft(children(state(1), state(2))))).to.deep.equal([]);
  });

  it('checks a time that the prompt states', async () => {
    const meeting = children('<m at="2026-11-05T09:00:00"/>', '<m at="2026-11-05T14:30:00"/>');
    const draft = await rawDraft(meeting, { prompt: 'Move the meeting on 5 November to 14:30.' });
    expect(pointersOf(draft)).to.deep.equal([at('m', '@at')]);
  });

  it('takes a default that is filled in for upkeep only beside an edit in another entry', async () => {
    const document = (text: string, style: string) =>
      archive({ 'content.xml': xml(`<p>${text}</p>`), 'styles.xml': xml(`<style ${style}/>`) });
    const [before, filled] = [document('A', ''), 'loext:tab-stop-distance="0cm"'];
    const notesOf = async (after: Buffer) =>
      (await rawDraft({ before, after })).files[0]?.values?.map(({ note }) => note);
    expect(await notesOf(document('B', filled))).to.deep.equal([undefined, 'upkeep']);
    expect(await notesOf(document('A', filled))).to.deep.equal([undefined]);
  });

  it("applies a profile's own noise, unless profiles are off", async () => {
    const edit = { before: xml('<doc xid-max="1" a="1"/>'), after: xml('<doc xid-max="2" a="2"/>') };
    expect(pointersOf(await rawDraft(edit, { app: 'abiword' }))).to.deep.equal([at('@a')]);
    expect(pointersOf(await rawDraft(edit, { app: 'abiword', noProfiles: true }))).to.have.length(2);
  });

  it('tells of named members that moved only where nothing else was edited', async () => {
    const draft = await rawDraft(children('<g id="a" x="1"/><g id="b"/>', '<g id="b"/><g id="a" x="2"/>'));
    expect(draft.files[0]?.values?.map(({ pointer }) => pointer)).to.deep.equal([at('g[@id=a]', '@x')]);
    expect(draft.notes).to.deep.equal([]);
  });

  it('shares 32 places among the files, and gives guards only what is left', async () => {
    const home = (n: number) => ({
      'Documents/a.xml': xml(`<doc><g id="a" ${attributes(40, n)}/><g id="b" ${attributes(40, 7)}/></doc>`),
      'Documents/b.txt': `tea\nline ${n}\n`,
    });
    const { task, guards } = await described(home(1), home(2));
    expect(task.checks).to.have.length(32);
    expect(task.checks.filter(({ file }) => file === 'Documents/b.txt')).to.have.length(2);
    expect(guards).to.deep.equal([]);
  });

  it('gives a file four guards at most, numbered, which the export accepts', async () => {
    const home = (n: number) => ({
      'Documents/a.xml': xml(`<doc><g id="a" ${attributes(6, n)}/><g id="b" ${attributes(6, 7)}/></doc>`),
    });
    const { capture, task, guards } = await described(home(1), home(2));
    expect(guards.map(({ id, guard }) => [id, guard])).to.deep.equal([1, 2, 3, 4].map((n) => [`guard-${n}`, true]));
    await exported(capture, { ...task, prompt: 'Set them to 2.', checks: [...task.checks, ...guards] });
  });

  it("drafts from the application's state only when no document changed, and from no lock or backup", async () => {
    const [settings, todo] = ['.config/Mousepad/settings.ini', 'Documents/todo.txt'];
    const seed = { [settings]: '[A]\nx=1\n', [todo]: 'a\n' };
    const filesChecked = async (end: Files) => {
      const { task } = await described(seed, { ...seed, ...end }, { documents: ['Documents'] });
      return [...new Set(task.checks.map(({ file }) => file))];
    };
    expect(await filesChecked({ [settings]: '[A]\nx=2\n', [todo]: 'b\n', [`${todo}~`]: 'a\n' })).to.deep.equal([todo]);
    expect(await filesChecked({ [settings]: '[A]\nx=2\n', '.config/Mousepad/a.lock': '7' })).to.deep.equal([settings]);
  });

  it('suggests nothing that another right solution fails', async () => {
    const home = (x: number, y: number) => ({ 'Documents/a.xml': xml(`<doc x="${x}" y="${y}"/>`) });
    const draft = await described(home(1, 1), home(2, 2), { also: [homeWith(home(2, 3))] });
    expect(pointersOf(draft)).to.deep.equal([at('@x')]);
  });

  it('suggests no value that names the capture host', async () => {
    const entry = (owner: string, x: number) => archive({ 'a.xml': xml(`<doc owner="${owner}" x="${x}"/>`) });
    const draft = await rawDraft({
      before: entry('', 1),
      after: entry(`${os.userInfo().username}@${os.hostname()}`, 2),
    });
    expect(pointersOf(draft)).to.deep.equal([`/entries/[name=a.xml]/view${at('@x')}`]);
  });
});
