import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { ADD_MILK, BEFORE_MILK, homeWith, newPath, rea, REA, WITH_MILK } from '../helpers/workbench.js';

describe('the command', () => {
  const [seed, end, capture, bundle] = [homeWith(BEFORE_MILK), homeWith(WITH_MILK), newPath(), newPath()];

  before(() => {
    const task = newPath('task.json');
    fs.writeFileSync(task, JSON.stringify(ADD_MILK));
    expect(rea('import', '--also', end, capture, '--seed', seed, '--end', end, '--app', 'mousepad').status).to.equal(0);
    const { stdout } = rea('export-desktop-application', capture, bundle, '--task', task, '--format', 'json');
    expect(JSON.parse(stdout).normalized_result.task).to.deep.equal({
      name: 'add-milk',
      checks: 1,
      failing_on_seed: ['milk'],
    });
  });

  it('exits with 0 when every home passes', () => {
    expect(rea('verify', bundle, end)).to.include({ status: 0, stdout: `PASS ${end}\n` });
  });

  it('exits with 1 when one fails, and prints Evidence with the homes in order', () => {
    const { status, stdout } = rea('verify', bundle, seed, '--format', 'json', end, seed);
    const evidence = JSON.parse(stdout);
    expect(status).to.equal(1);
    expect(evidence).to.have.keys('schema_version', 'operation', 'predicate_type', 'normalized_result', 'limitations');
    expect(evidence.normalized_result.homes.map(({ score }: { score: number }) => score)).to.deep.equal([0, 1, 0]);
  });

  for (const [code, words] of [
    ['usage', ['grade']],
    ['usage', ['verify', '--no-such-flag']],
    ['home_not_found', ['verify', bundle, newPath()]],
    ['not_a_bundle', ['verify', capture, end]],
  ] as const) {
    it(`exits with 2 and prints the code ${code} for ${words[0]}`, () => {
      const { status, stdout } = rea(...words, '--format', 'json');
      expect([status, JSON.parse(stdout).code]).to.deep.equal([2, code]);
    });
  }

  it('exits with 3 when it crashes outside a command', () => {
    const crash = 'data:text/javascript,process.once("beforeExit", () => { throw new Error("crash"); })';
    const { status, stderr } = spawnSync(process.execPath, ['--import', crash, REA, '--version'], { encoding: 'utf8' });
    expect(status).to.equal(3);
    expect(stderr).to.include('rea failed unexpectedly');
  });
});
