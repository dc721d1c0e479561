import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { newPath, REA } from '../helpers/workbench.js';

const SEPARATOR = '-- next step --';

/** Each sh block of the tutorial, with the text block that follows it. */
function stepsOf(page: string) {
  return [...page.matchAll(/```sh\n(.*?)```(?:\s*```text\n(.*?)```)?/gs)].map(([, commands = '', shown = '']) => ({
    commands,
    shown,
  }));
}

describe('the tutorial', () => {
  it('runs as written, and prints what it shows', function () {
    this.timeout(300_000);
    const steps = stepsOf(fs.readFileSync(path.join(PACKAGE_ROOT, 'docs/tutorial.md'), 'utf8'));
    const checkout = newPath();
    const example = 'examples/price-list';
    fs.cpSync(path.join(PACKAGE_ROOT, example), path.join(checkout, example), { recursive: true });

    const script = [
      'set -eu',
      'rea() { "$NODE" "$REA" "$@"; }',
      ...steps.map(({ commands }) => {
        const checked = commands.replace(/^(.*?) +# exits with (\d)$/gm, 's=0; $1 || s=$$?; [ $$s = $2 ]');
        return `${checked}echo '${SEPARATOR}'`;
      }),
    ].join('\n');
    const env = { ...process.env, NODE: process.execPath, REA };
    const printed = execFileSync('sh', ['-c', script], { cwd: checkout, env, encoding: 'utf8' }).split(SEPARATOR);

    steps.forEach(({ commands, shown }, index) => {
      for (const excerpt of shown.split('…\n')) expect(printed[index], commands).to.include(excerpt);
    });
    expect(fs.existsSync(path.join(checkout, 'tutorial/office-tasks/index.html'))).to.equal(true);
  });
});
