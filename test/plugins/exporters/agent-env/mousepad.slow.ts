import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { withDesktop } from '../../../../src/desktop/desktop.js';
import { applicationVariables } from '../../../../src/desktop/variables.js';
import { PACKAGE_ROOT } from '../../../../src/package-root.js';
import { runTask } from './run-task.js';

const CASE = path.join(PACKAGE_ROOT, 'apps-profiles/mousepad/cases/mousepad-add-todo');
const CHECK = { kind: 'lines_present', file: 'Documents/todo.txt', lines: ['- buy printer ink'] };
const SETTING = '/org/xfce/mousepad/preferences/view/word-wrap';
const AGENT = `xdotool search --sync --onlyvisible --name todo.txt windowactivate --sync &&
  xdotool key ctrl+End && xdotool type -- '- buy printer ink' && xdotool key ctrl+s && dconf write ${SETTING} true`;

const rea = (...words: string[]) => execFileSync(process.execPath, [path.join(PACKAGE_ROOT, 'bin/run.js'), ...words]);

describe('an exported bundle, with the real Mousepad in a stand-in for agent-env', () => {
  it('fails on the seed, passes after the edit, and fails again after a reset', () =>
    withDesktop(async (desktop) => {
      const [capture, bundle, task] = ['capture', 'bundle', 'task.json'].map((name) =>
        path.join(desktop.scratch, name),
      );
      fs.writeFileSync(task!, JSON.stringify({ name: 'ink', prompt: 'Add printer ink.', checks: [CHECK] }));
      rea(
        'import',
        capture!,
        '--seed',
        `${CASE}/seed`,
        '--end',
        `${CASE}/end`,
        '--app',
        'mousepad',
        '--document',
        CHECK.file,
      );
      rea('export', capture!, bundle!, '--task', task!);
      await desktop.open({ virtualDisplay: true });

      const actions = ['verify', AGENT, 'verify', 'reset', 'verify', `dconf read ${SETTING}`];
      const variables = applicationVariables(desktop.variables);
      const [seed, , edited, , reset, setting] = await runTask(bundle!, 'ink', desktop.scratch, variables, actions);
      expect([seed, edited, reset].map(([{ result }]) => result)).to.deep.equal([false, true, false]);
      expect(edited[0].settled).to.equal(true);
      expect(setting).to.equal('');
    }));
});
