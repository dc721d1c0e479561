import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { verifyHomes } from '../../src/workflows/verify.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  gradedByBoth,
  homeWith,
  imported,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const milkBundle = async () => exported(await imported(BEFORE_MILK, WITH_MILK), ADD_MILK);

function homeWhereDocument(make: (file: string) => void): string {
  const home = homeWith({ 'Documents/other.txt': 'a' });
  make(path.join(home, TODO));
  return home;
}

describe('verify', () => {
  it('fails a bad home with the cause, and grades the others', async () => {
    const right = homeWith(WITH_MILK);
    const bad: [string, string][] = [
      [homeWith({}), 'does not exist'],
      [homeWith({ [TODO]: '' }), 'buy milk'],
      [homeWith({ [TODO]: Buffer.from([0, 1, 2]) }), 'no format'],
      [homeWith({ [TODO]: '{"buy milk": 1}' }), 'json'],
      [homeWhereDocument(fs.mkdirSync), 'a folder'],
      [homeWhereDocument((file) => execFileSync('mkfifo', [file])), 'a pipe'],
      [homeWhereDocument((file) => fs.symlinkSync(path.join(right, TODO), file)), 'out of the home'],
      [homeWhereDocument((file) => fs.symlinkSync(file, file)), 'symbolic links'],
    ];
    const graded = await gradedByBoth(await milkBundle(), [...bad.map(([home]) => home), right]);
    expect(graded.map(({ passed }) => passed)).to.deep.equal([...bad.map(() => false), true]);
    bad.forEach(([, cause], index) => expect(graded[index]!.results[0]!.reason).to.include(cause));
  });

  it('grades with an edited task, and says that it is not validated', async () => {
    const bundle = await milkBundle();
    editJson(path.join(bundle, 'rea/task.json'), (task) => (task.checks[0].lines = ['eggs']));
    const { result, limitations } = await verifyHomes(environment, { bundle, homes: [homeWith(BEFORE_MILK)] });
    expect(result.homes[0]!.passed).to.equal(true);
    expect(limitations.join()).to.include('rea rebuild');
  });

  const faults: [string, (rea: string) => void, string][] = [
    ['a newer format', (rea) => editJson(`${rea}/bundle.json`, (json) => (json.format_version = 2)), 'newer_bundle'],
    ['no rules', (rea) => editJson(`${rea}/bundle.json`, (json) => delete json.rules), 'damaged_bundle'],
    ['a cut task', (rea) => fs.truncateSync(`${rea}/task.json`, 9), 'damaged_bundle'],
    ['no task file', (rea) => fs.rmSync(`${rea}/task.json`), 'damaged_bundle'],
    ['no capture', (rea) => fs.rmSync(`${rea}/capture`, { recursive: true }), 'damaged_bundle'],
    ['no rea folder', (rea) => fs.rmSync(rea, { recursive: true }), 'not_a_bundle'],
  ];
  for (const [fault, damage, code] of faults) {
    it(`names a bundle with ${fault} as such`, async () => {
      const bundle = await milkBundle();
      damage(path.join(bundle, 'rea'));
      expect((await refusalOf(() => verifyHomes(environment, { bundle, homes: [homeWith({})] }))).code).to.equal(code);
    });
  }
});
