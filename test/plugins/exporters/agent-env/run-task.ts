import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../../../src/package-root.js';

const RUNNER = path.join(PACKAGE_ROOT, 'test/plugins/exporters/agent-env/stand-in/run_task.py');

/** Runs a bundle's task in the stand-in for agent-env. run_task.py lists the actions. */
export async function runTask(
  bundle: string,
  task: string,
  scratch: string,
  env: NodeJS.ProcessEnv,
  actions: string[],
) {
  const { stdout } = await promisify(execFile)('python3', ['-B', RUNNER, bundle, task, scratch, ...actions], { env });
  return JSON.parse(stdout);
}
