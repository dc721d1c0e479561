import fs from 'node:fs';
import { bundleLimitations, gradeHome, openBundle, taskOf } from '../bundle/open-bundle.js';
import type { Grade } from '../grade/grade-attempt.js';
import { Refusal, type Environment, type Outcome } from '../kernel/index.js';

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
  const missing = options.homes.find((home) => !fs.existsSync(home) || !fs.statSync(home).isDirectory());
  if (missing !== undefined)
    throw new Refusal('home_not_found', `${missing} is not a folder. Give the home folder that an attempt saved.`);
  const homes: GradedHome[] = [];
  let saidAt = Date.now();
  for (const home of options.homes) {
    homes.push({ home, ...(await gradeHome(environment, bundle, home)) });
    if (Date.now() - saidAt < PROGRESS_INTERVAL_MS) continue;
    environment.progress(`Graded ${homes.length} of ${options.homes.length} homes`);
    saidAt = Date.now();
  }
  return { result: { task: task.name, homes }, limitations: bundleLimitations(bundle) };
}
