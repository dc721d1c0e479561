import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { gradedByBoth, newPath, readJson } from '../helpers/workbench.js';

const EXAMPLES = path.join(PACKAGE_ROOT, 'examples');

describe('the demo', () => {
  it('passes the right attempt, and fails the wrong ones with their reasons', () => {
    const output = execFileSync('sh', [path.join(EXAMPLES, 'price-list/run.sh')], { encoding: 'utf8' });
    expect(output)
      .to.include('PASS right-slip-mended')
      .and.include('Prices!B3 was 2.1')
      .and.include('Prices!C6 was 24');
  });
});

describe('the example set', () => {
  const out = newPath();
  before(() => {
    const output = execFileSync('sh', [path.join(EXAMPLES, 'task-set/build.sh'), out], { encoding: 'utf8' });
    expect(output.match(/^Note: (?!Its verify.py needs Node).*/gm)).to.equal(null);
  });

  for (const task of ['add-milk', 'printer-settings', 'which-sam', 'no-kayak']) {
    it(`gets the same scores from both evaluators for each attempt at ${task}`, async () => {
      const folder = path.join(EXAMPLES, 'task-set', task);
      const states = fs.readdirSync(folder).filter((name) => name !== 'task.json');
      const graded = await gradedByBoth(
        path.join(out, 'bundles', task),
        states.map((state) => path.join(folder, state)),
      );
      const isRight = (state: string) => state === 'end' || state.startsWith('right-');
      expect(graded.map(({ passed, score }) => [passed, score])).to.deep.equal(
        states.map((state) => [isRight(state), state === 'wrong-paper-only' ? 0.75 : Number(isRight(state))]),
      );
    });
  }

  it('ends every prompt with the same way to reply, and gives variations their own tasks with one verifier', () => {
    const names = fs.readdirSync(path.join(out, 'agent-env/tasks')).filter((name) => !name.startsWith('smoke'));
    const steps = names.map((name) => readJson(out, 'agent-env/tasks', name));
    const field = (name: string) => steps.map((task) => task.find((step: object) => name in step)[name] as string);
    expect(names).to.have.length(13).and.include('add-milk__unrelated_context_3.json');
    const endings = new Set(field('prompt').map((prompt) => prompt.split('\n\n')[1]));
    expect([...endings]).to.have.length(1);
    expect([...endings][0]).to.include('final reply');
    expect(new Set(field('file_artifact_id')).size).to.equal(4);
  });
});
