import { expect } from 'chai';
import path from 'node:path';
import { withDesktop } from '../../../../src/desktop/desktop.js';
import { applicationVariables } from '../../../../src/desktop/variables.js';
import { collectBundles } from '../../../../src/workflows/collect.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  environment,
  exported,
  imported,
  newPath,
  WITH_MILK,
} from '../../../helpers/workbench.js';
import { runTask } from './run-task.js';

const TYPE_MILK = `xdotool search --sync --onlyvisible --name todo.txt windowactivate --sync &&
  xdotool key ctrl+End && xdotool type 'buy milk' && xdotool key ctrl+s`;

describe('a cua-bench task, with the real Mousepad in a stand-in for the runner', () => {
  const dataset = newPath();
  before(async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const unclear = { name: 'unclear', prompt: 'Add that thing.', expected_outcome: 'clarify' };
    const bundles = [await exported(capture, ADD_MILK), await exported(capture, unclear)];
    await collectBundles(environment, { dataset, bundles, target: 'cua-bench' });
  });

  const scores = (task: string, ...actions: string[]) =>
    withDesktop(async (desktop) => {
      await desktop.open({ virtualDisplay: true });
      const sandbox = { ...applicationVariables(desktop.variables), TMPDIR: desktop.scratch };
      const results: unknown[] = await runTask(path.join(dataset, task), 'train', sandbox, actions);
      return results.filter(Boolean).flat();
    });

  it('scores 0 after setup, and 1 after the demonstration', async () => {
    for (const task of ['add-milk', 'unclear'])
      expect(await scores(task, 'setup', 'evaluate', 'solve', 'evaluate')).to.deep.equal([0, 1]);
  });

  it('scores 1 for the edit typed into its window, and 0 once the agent asks as well', async () => {
    const ask = 'echo "CLARIFY: which milk?" > agent-reply.txt';
    expect(await scores('add-milk', 'setup', TYPE_MILK, 'evaluate', ask, 'evaluate')).to.deep.equal([1, 0]);
  });
});
