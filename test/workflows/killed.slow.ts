import { expect } from 'chai';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {
  ADD_MILK,
  BEFORE_MILK,
  exported,
  filesIn,
  homeWith,
  imported,
  newPath,
  REA,
  rea,
  WITH_MILK,
} from '../helpers/workbench.js';

/** Loaded before the command: kills it just before its n-th change to the disk. */
const killerAt = (change: number) =>
  `data:text/javascript,${encodeURIComponent(`
    import fs from 'node:fs';
    let left = ${change};
    for (const name of ['mkdirSync', 'writeFileSync', 'copyFileSync', 'renameSync', 'rmSync']) {
      const real = fs[name];
      fs[name] = (...given) => (--left === 0 ? process.kill(process.pid, 'SIGKILL') : real(...given));
    }`)}`;

async function wasKilled(change: number, words: string[]): Promise<boolean> {
  const child = spawn(process.execPath, ['--import', killerAt(change), REA, ...words], { stdio: 'ignore' });
  const [status, signal] = await once(child, 'exit');
  expect(signal ?? status).to.be.oneOf(['SIGKILL', 0]);
  return signal !== null;
}

describe('a command that is killed while it writes', () => {
  const commands: Record<string, () => Promise<(output: string) => string[]>> = {
    async import() {
      const homes = ['--seed', homeWith(BEFORE_MILK), '--end', homeWith(WITH_MILK)];
      return (output) => ['import', output, ...homes, '--app', 'mousepad'];
    },
    async export() {
      const capture = await imported(BEFORE_MILK, WITH_MILK);
      return (output) => ['export', capture, output, '--prompt', ADD_MILK.prompt, '--task-name', 'milk'];
    },
    async collect() {
      const bundle = await exported(await imported(BEFORE_MILK, WITH_MILK), ADD_MILK);
      return (output) => ['collect', output, bundle];
    },
  };

  for (const [name, prepare] of Object.entries(commands)) {
    it(`leaves the output of ${name} whole or absent, and can be run again`, async () => {
      const [words, output] = [await prepare(), newPath()];
      expect(rea(...words(output)).status).to.equal(0);
      const whole = Object.keys(filesIn(output));
      let [change, killed] = [1, true];
      for (; killed; change = Math.ceil(change * 1.5)) {
        fs.rmSync(output, { recursive: true, force: true });
        killed = await wasKilled(change, words(output));
        if (!killed || fs.existsSync(output)) expect(Object.keys(filesIn(output))).to.deep.equal(whole);
      }
      expect(change, 'it was killed at several points').to.be.above(5);
      expect(fs.readdirSync(path.dirname(output))).to.deep.equal([path.basename(output)]);
    });
  }
});
