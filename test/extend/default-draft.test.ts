import { expect } from 'chai';
import path from 'node:path';
import {
  contentCheck,
  createEnvironment,
  describeCapture,
  exportBundle,
  importCapture,
  verifyHomes,
  type Drafter,
  type EnvironmentOptions,
} from '../../src/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { homeWith, newPath, refusalOf } from '../helpers/workbench.js';

async function captured(options: EnvironmentOptions, file: string, seed: string, end: string) {
  const environment = await createEnvironment(options);
  const home = (text: string) => homeWith({ [file]: text });
  const capture = newPath('capture');
  await importCapture(environment, { capture, seed: home(seed), end: home(end), app: 'diary', documents: [file] });
  const verdicts = async (prompt: string, attempts: string[]) => {
    const bundle = newPath('bundle');
    await exportBundle(environment, { capture, bundle, prompt, taskName: 'task' });
    return (await verifyHomes(environment, { bundle, homes: attempts.map(home) })).result.homes.map(
      ({ passed }) => passed,
    );
  };
  return { environment, capture, verdicts };
}

describe('the default draft', () => {
  it("leaves free what a plugin's classifier calls noise, in every event", async () => {
    const event = (uid: string, room: string, count: number) =>
      `BEGIN:VEVENT\nUID:${uid}\nLOCATION:${room}\nSEQUENCE:${count}\nEND:VEVENT\n`;
    const diary = (room: string, first: number, second = 0, other = 'Yard') =>
      `BEGIN:VCALENDAR\n${event('one', room, first)}${event('two', other, second)}END:VCALENDAR\n`;
    const plugins = [path.join(PACKAGE_ROOT, 'examples/calendar-plugin')];
    const { verdicts } = await captured({ plugins }, 'Documents/a.ics', diary('Hall', 0), diary('Attic', 1));
    const attempts = [diary('Attic', 2), diary('Attic', 1, 2), diary('Hall', 1), diary('Attic', 1, 0, 'Attic')];
    expect(await verdicts('Move the first event to the Attic.', attempts)).to.deep.equal([true, true, false, false]);
  });

  it("leaves free a profile's noise, also where a setting is known by its key", async () => {
    const profile = {
      name: 'diary',
      title: 'Diary',
      install: { packages: ['diary'] },
      launch: { executable: 'diary' },
      window_class: 'diary',
      state_paths: [],
      noise: [{ note: 'upkeep', reason: 'it counts saves', within: ['turn'] }],
    };
    const profiles = [homeWith({ 'profile.json': JSON.stringify(profile) })];
    const settings = (room: string, turn: number, floor = 1) => JSON.stringify({ room, turn, floor });
    const { verdicts } = await captured({ profiles }, 'Documents/a.json', settings('Hall', 0), settings('Attic', 1));
    expect(await verdicts('Move it to the Attic.', [settings('Attic', 7), settings('Attic', 1, 2)])).to.deep.equal([
      true,
      false,
    ]);
  });

  const ranged: Drafter = {
    name: 'ranged',
    draftPiece: (piece, edit) =>
      piece.scope === 'difference'
        ? {
            differences: piece.differences,
            checks: [
              contentCheck(edit, 'about-right', 'value_equals', {
                pointer: `${piece.pointer}/attributes/size`,
                value: 50,
                tolerance: 5,
              }),
            ],
          }
        : undefined,
  };
  const box = (size: number, label = 'Hall') => `<box size="${size}" label="${label}"/>`;

  it('takes the checks of an outside drafter', async () => {
    const { environment, capture, verdicts } = await captured(
      { plugins: [{ contracts: 1, drafter: [ranged] }] },
      'Documents/a.xml',
      box(10),
      box(50),
    );
    const { task } = (await describeCapture(environment, { capture })).result;
    expect(task.checks.map(({ id }) => id)).to.deep.equal(['about-right']);
    expect(await verdicts('Make it a lot larger.', [box(53), box(60)])).to.deep.equal([true, false]);
  });

  it('is refused where it would pass with a stated part undone', async () => {
    const { verdicts } = await captured(
      { plugins: [{ contracts: 1, drafter: [ranged] }] },
      'Documents/a.xml',
      box(10),
      box(50, 'Attic'),
    );
    const refusal = await refusalOf(() => verdicts('Make it a lot larger, and label it "Attic".', []));
    expect(refusal.code).to.equal('unproven_draft');
    expect(refusal.message).to.include('Hall');
  });

  it('has no check where only noise changed, unless the prompt speaks of it', async () => {
    const page = (zoom: number) =>
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:sodipodi="urn:s" xmlns:inkscape="urn:i"><sodipodi:namedview inkscape:zoom="${zoom}"/></svg>`;
    const { verdicts } = await captured({}, 'Pictures/a.svg', page(1), page(3));
    expect((await refusalOf(() => verdicts('Draw a sun.', []))).code).to.equal('empty_draft');
    expect(await verdicts('Set the zoom to 300%.', [page(3), page(2)])).to.deep.equal([true, false]);
  });
});
