import path from 'node:path';
import { bundleLimitations, gradeHome, openBundle, taskOf } from '../bundle/open-bundle.js';
import type { Grade } from '../grade/grade-attempt.js';
import type { Environment, Outcome } from '../kernel/index.js';
import { keptRunFinder } from '../review/find-attempts.js';

const PROGRESS_INTERVAL_MS = 2000;

export interface VerifyOptions {
  bundle: string;
  /** The home folders that attempts left. */
  homes: string[];
}

export interface GradedHome extends Grade {
  home: string;
}

export interface VerifyResult {
  task: string;
  /** In the order given. */
  homes: GradedHome[];
}

/** Grades saved homes against a bundle's task. */
export async function verifyHomes(environment: Environment, options: VerifyOptions): Promise<Outcome<VerifyResult>> {
  const bundle = openBundle(environment, options.bundle);
  const task = taskOf(bundle);
  const folders = options.homes;
  const keptRunsIn = keptRunFinder(bundle);
  // An attempt may leave what looks like a kept run in its home, so none is graded in a folder's place.
  const hints = folders.flatMap((folder) => {
    const [run] = keptRunsIn(folder);
    return run === undefined
      ? []
      : `${folder} was graded as one home, but holds kept runs. Give a run's home, such as ${path.join(run, 'home')}, or use \`rea review\`.`;
  });
  const homes: GradedHome[] = [];
  let saidAt = Date.now();
  for (const home of folders) {
    homes.push({ home, ...(await gradeHome(environment, bundle, home)) });
    if (Date.now() - saidAt < PROGRESS_INTERVAL_MS) continue;
    environment.progress(`Graded ${homes.length} of ${folders.length} homes`);
    saidAt = Date.now();
  }
  return { result: { task: task.name, homes }, limitations: [...bundleLimitations(bundle), ...hints] };
}
