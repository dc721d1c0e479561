// What a released commit stored and offered. The archive is never edited: a failure here is a broken promise.
import { expect } from 'chai';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { BUILT_IN_PROFILES } from '../../src/extend/profiles/built-in-profiles.js';
import { findCases, layOutCase, readCase } from '../../src/extend/profiles/cases.js';
import * as api from '../../src/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { environment, gradedByBoth, homeWith, imported, newPath, readJson } from '../helpers/workbench.js';

const RELEASE = '8d2a362';
const released = newPath(RELEASE);
const archive = path.join(PACKAGE_ROOT, `test/fixtures/released/${RELEASE}.tar.xz`);
execFileSync('tar', ['-xJf', archive, '-C', path.dirname(released)]);
const stored = (...parts: string[]) => path.join(released, ...parts);

interface State {
  name: string;
  home: string;
}

function statesOfCase(name: string): State[] {
  const folder = findCases(BUILT_IN_PROFILES).find((one) => path.basename(one) === name)!;
  const { seed, end, states } = layOutCase(readCase(folder), newPath());
  return [{ name: 'wrong-untouched', home: seed }, { name: 'end', home: end }, ...states];
}

const homesOf = (states: State[]) => states.map(({ home }) => home);

/** Results may gain fields and be worded anew, which a stored verify.py does not know of. */
const verdictsOf = ({ homes }: api.VerifyResult) =>
  homes.map((home) => ({ ...home, results: home.results.map(({ id, passed, decided }) => ({ id, passed, decided })) }));

function expectLabels(states: State[], graded: { passed: boolean }[]): void {
  const accepted = states.filter((_, index) => graded[index]!.passed).map(({ name }) => name);
  expect(accepted).to.deep.equal(states.map(({ name }) => name).filter((name) => /^(?:end$|right-)/.test(name)));
}

async function expectLabelsAsStoredAndRebuilt(original: string, states: State[]): Promise<void> {
  const bundle = newPath('bundle');
  fs.cpSync(original, bundle, { recursive: true });
  const today = (await api.verifyHomes(environment, { bundle, homes: homesOf(states) })).result;
  const script = path.join(bundle, `artifacts/${today.task}-check/verify.py`);
  const then = JSON.parse(spawnSync('python3', [script, ...homesOf(states)], { encoding: 'utf8' }).stdout);
  expect(verdictsOf(today)).to.deep.equal(verdictsOf(then));
  expectLabels(states, today.homes);
  const { result } = await api.rebuildBundles(environment, { bundles: [bundle] });
  expect(result.bundles[0]!.status, result.bundles[0]!.error?.message).to.equal('changed');
  expectLabels(states, await gradedByBoth(bundle, homesOf(states)));
}

describe(`what ${RELEASE} stored`, () => {
  for (const name of fs.readdirSync(stored('cases'))) {
    it(`the bundle of ${name} gives its verdicts, as stored and rebuilt`, () =>
      expectLabelsAsStoredAndRebuilt(stored('cases', name, 'bundle'), statesOfCase(name)));
  }

  for (const name of fs.readdirSync(stored('task-set-bundles'))) {
    it(`the bundle of ${name} gives its verdicts, as stored and rebuilt`, () => {
      const folder = stored('task-set', name);
      const names = fs.readdirSync(folder).filter((state) => state !== 'task.json');
      const states = names.map((state) => ({ name: state, home: path.join(folder, state) }));
      return expectLabelsAsStoredAndRebuilt(stored('task-set-bundles', name), states);
    });
  }

  for (const [name, profiles] of [
    ['calc-xlsx-rename-and-add-sheet', []],
    ['writer-docx-table-cell', []],
    ['planner-insert-task', [stored('planner')]],
  ] as [string, string[]][]) {
    it(`the capture and task file of ${name} export${profiles.length > 0 ? ', with the stored profile' : ''}`, async () => {
      const extended = await api.createEnvironment({ profiles });
      const capture = stored('cases', name, 'bundle/rea/capture');
      const task = readJson(stored('cases', name, 'task.json'));
      const { bundle } = (await api.exportBundle(extended, { capture, bundle: newPath(), task })).result;
      const states = statesOfCase(name);
      expectLabels(states, (await api.verifyHomes(extended, { bundle, homes: homesOf(states) })).result.homes);
    });
  }

  it('its plugin drafts, exports and grades', async () => {
    const event = (uid: string, summary: string) =>
      `BEGIN:VEVENT\r\nUID:${uid}\r\nSUMMARY:${summary}\r\nEND:VEVENT\r\n`;
    const diary = (first: string, second: string) => ({
      'Documents/diary.ics': `BEGIN:VCALENDAR\r\n${event('a', first)}${event('b', second)}END:VCALENDAR\r\n`,
    });
    const extended = await api.createEnvironment({ plugins: [stored('calendar-plugin')] });
    const capture = await imported(diary('Dentist', 'Lunch'), diary('Doctor', 'Lunch'));
    const options = { capture, bundle: newPath(), prompt: 'Rename Dentist to Doctor.', taskName: 'diary' };
    const { bundle } = (await api.exportBundle(extended, options)).result;
    const homes = [diary('Doctor', 'Lunch'), diary('Vet', 'Lunch'), diary('Doctor', 'Tea')].map(homeWith);
    const script = path.join(bundle, 'artifacts/diary-check/verify.py');
    const byScript = JSON.parse(spawnSync('python3', [script, ...homes], { encoding: 'utf8' }).stdout);
    for (const result of [(await api.verifyHomes(extended, { bundle, homes })).result, byScript as api.VerifyResult])
      expect(result.homes.map(({ passed }) => passed)).to.deep.equal([true, false, false]);
  });
});

describe(`what ${RELEASE} offered`, () => {
  const offered = readJson(stored('offered.json'));

  it('every export is still there', () => {
    expect(Object.keys(api)).to.include.members(offered.exports);
  });

  it('every command, alias and flag is still there', () => {
    const { commands } = readJson(PACKAGE_ROOT, 'oclif.manifest.json');
    for (const [name, { aliases, flags }] of Object.entries<{ aliases: string[]; flags: string[] }>(offered.commands)) {
      expect(commands, name).to.have.property(name);
      expect(commands[name].aliases, name).to.include.members(aliases);
      expect(Object.keys(commands[name].flags), name).to.include.members(flags);
    }
  });

  it("every field of describe's result is still there", async () => {
    const capture = stored('cases/mousepad-json-value/bundle/rea/capture');
    const { result } = await api.describeCapture(environment, { capture });
    expect(Object.keys(result)).to.include.members(offered.describe_fields);
  });
});
