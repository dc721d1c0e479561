import type { Environment } from '../kernel/index.js';
import { inJobs } from './jobs.js';
import { runOnce, type FailedStart, type GradedRun, type RunPlan } from './run-once.js';

export const STARTS_PER_RUN = 3;

export interface Tally {
  runs: GradedRun[];
  failedStarts: FailedStart[];
  limitations: string[];
}

/** Does `count` runs, `jobs` at a time. It gives up on those not begun once one has used up its starts. */
export async function runMany(environment: Environment, plan: RunPlan, count: number, jobs: number): Promise<Tally> {
  const tally: Tally = { runs: [], failedStarts: [], limitations: [] };
  let gaveUp = false;
  await inJobs(count, jobs, plan.signal, async (index, signal) => {
    if (!gaveUp && !(await runUntilStarted(environment, { ...plan, signal }, index + 1, tally))) gaveUp = true;
  });
  tally.runs.sort((a, b) => a.run - b.run);
  return tally;
}

async function runUntilStarted(environment: Environment, plan: RunPlan, run: number, tally: Tally): Promise<boolean> {
  for (let start = 1; start <= STARTS_PER_RUN; start++) {
    const outcome = await runOnce(environment, plan, run);
    if ('result' in outcome) {
      environment.progress(`Run ${run} ${outcome.result.passed ? 'passed' : 'failed'}.`);
      tally.runs.push(outcome.result);
      tally.limitations.push(...outcome.limitations);
      return true;
    }
    environment.progress(`Run ${run} did not start (try ${start} of ${STARTS_PER_RUN}): ${outcome.message}`);
    tally.failedStarts.push(outcome);
  }
  return false;
}
