import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../../../src/package-root.js';

const RUNNER = path.join(PACKAGE_ROOT, 'test/plugins/exporters/cua-bench/stand-in/run_task.py');

/** Runs a task's folder in the stand-in for cua-bench. run_task.py lists the actions. */
export async function runTask(folder: string, split: string, env: NodeJS.ProcessEnv, actions: string[]) {
  const { stdout } = await promisify(execFile)('python3', ['-B', RUNNER, folder, split, ...actions], { env });
  return JSON.parse(stdout);
}
