import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { decodeInBoth, differences, fixture, FIXTURES } from './workbooks.js';

function recordedCases() {
  return ['libreoffice', 'gnumeric'].flatMap((app) => {
    const cases = path.join(PACKAGE_ROOT, 'apps-profiles', app, 'cases');
    return fs.readdirSync(cases).flatMap((name) => {
      const { documents, states } = JSON.parse(fs.readFileSync(path.join(cases, name, 'case.json'), 'utf8'));
      const fileOf = (state: string) => path.join(cases, name, state, documents[0]);
      const saved = Object.keys(states).filter((state) => fs.existsSync(fileOf(state)));
      const isResaved = ['seed', 'end', 'wrong-resaved'].every((state) => saved.includes(state));
      return isResaved && /\.(?:ods|xlsx|gnumeric)$/.test(documents[0]) ? [{ name, saved, fileOf }] : [];
    });
  });
}

describe('recorded workbooks', () => {
  for (const { name, saved, fileOf } of recordedCases()) {
    it(`${name} reads alike in both languages, and shows the edit but not a plain save`, async () => {
      const trees = await decodeInBoth(saved.map((state) => fs.readFileSync(fileOf(state))));
      const from = (before: string, after: string) =>
        differences(trees[saved.indexOf(before)]!, trees[saved.indexOf(after)]!);
      expect(from('seed', 'wrong-resaved')).to.deep.equal([]);
      expect(from('seed', 'end')).not.to.be.empty;
    }).timeout(120_000);
  }
});

describe('a workbook saved again by its application', function () {
  this.timeout(120_000);
  let folder: string;
  before(() => (folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-workbooks-'))));
  after(() => fs.rmSync(folder, { recursive: true }));

  async function changesOnSaving(name: string, command: string, ...options: string[]) {
    execFileSync(command, options, { cwd: FIXTURES, env: { ...process.env, HOME: folder }, stdio: 'ignore' });
    const [before, after] = await decodeInBoth([fixture(name), fs.readFileSync(path.join(folder, name))]);
    // A conversion has no window, so it saves no view.
    return differences(before!, after!).filter((said) => !/^(?:frozen_at|grid) /.test(said));
  }

  for (const format of ['ods', 'xlsx']) {
    it(`is unchanged by Calc as ${format}`, async () => {
      const name = `saved-by-calc.${format}`;
      const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, 'profile')).href}`;
      const options = [profile, '--headless', '--convert-to', format, '--outdir', folder, name];
      expect(await changesOnSaving(name, 'soffice', ...options)).to.deep.equal([]);
    });
  }

  it('is unchanged by Gnumeric', async () => {
    const name = 'saved-by-gnumeric.gnumeric';
    expect(await changesOnSaving(name, 'ssconvert', name, path.join(folder, name))).to.deep.equal([]);
  });
});
