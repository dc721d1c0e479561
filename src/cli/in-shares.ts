import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { EXIT, ReaError, type Environment, type Outcome } from '../kernel/index.js';
import { PACKAGE_ROOT } from '../package-root.js';

interface Printed<Result> {
  normalized_result: Result;
  limitations: string[];
  error?: { code: string; message: string };
}

export interface Shares {
  /** The command and its flags, with `--plugin=MODULE` and whatever else each process must load. */
  words: string[];
  bundle: string;
  homes: string[];
  jobs: number;
}

/** Grading keeps one core busy, so each job is a command of its own, with a share of the homes. In their order. */
export async function inShares<Result>(
  environment: Environment,
  { words, bundle, homes, jobs }: Shares,
): Promise<Outcome<Result[]>> {
  const count = Math.min(jobs, homes.length);
  const edge = (index: number): number => Math.floor((index * homes.length) / count);
  const stop = new AbortController();
  let graded = 0;
  const shares = Array.from({ length: count }, async (_, index) => {
    const share = homes.slice(edge(index), edge(index + 1));
    const printed = await runApart<Result>([...words, '--format=json', '--', bundle, ...share], stop.signal);
    environment.progress(`Graded ${(graded += share.length)} of ${homes.length} homes`);
    return printed;
  });
  const all = await Promise.all(shares).finally(() => stop.abort());
  const limitations = [...new Set(all.flatMap((one) => one.limitations))];
  return { result: all.map((one) => one.normalized_result), limitations };
}

async function runApart<Result>(words: string[], signal: AbortSignal): Promise<Printed<Result>> {
  const command = [path.join(PACKAGE_ROOT, 'bin/run.js'), ...words];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'], signal });
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (child.exitCode === null || !output)
    throw new ReaError('job_failed', 'A job ended before it gave its verdicts. If memory ran out, lower --jobs.');
  const printed = JSON.parse(output) as Printed<Result>;
  if (!printed.error) return printed;
  throw new ReaError(printed.error.code, printed.error.message, child.exitCode || EXIT.couldNot);
}
