import type { GradedRun } from '../run/run-once.js';
import type { RunResult } from '../workflows/run.js';
import { renderGrade } from './render-verify.js';
import { counted, printable } from './wording.js';

export function renderRun({ runs, solved, counted: total, failures, failed_starts }: RunResult): string {
  return [
    ...runs.flatMap(renderOne),
    `Solved ${solved} of ${total} (${Math.round((100 * solved) / total)}%).`,
    ...(total > 1 ? failures.map(({ id, runs: count }) => `  ${id} failed in ${count} of ${total}`) : []),
    ...failed_starts.map(({ run, message }) => `Not counted: a start of run ${run}. ${message.split('\n')[0]}`),
  ].join('\n');
}

function renderOne(run: GradedRun): string[] {
  const { agent, untouched, replay_error } = run;
  const lines = [renderGrade(untouched ? `the demonstrated end state (${run.home})` : run.home, run)];
  if (agent?.timed_out) lines.push('  The agent ran out of time, and was graded on the files that it left.');
  else if (agent && agent.exit_status !== 0)
    lines.push(
      `  The agent ${agent.exit_status === null ? 'was ended by a signal' : `exited with status ${agent.exit_status}`}.`,
    );
  if (replay_error) lines.push(`  ${printable(replay_error)}`);
  if (run.steps > 0) lines.push(`  ${counted(run.steps, 'step')} in ${run.duration_seconds.toFixed(1)} s.`);
  if (untouched?.passed)
    lines.push(
      'FAIL the untouched seed passes once the application has opened it. Add a check that only the edit meets.',
    );
  else if (untouched) lines.push('  The untouched seed fails once the application has opened it, as it should.');
  return lines;
}
