import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { EXIT, ReaError, type Outcome } from '../kernel/index.js';
import { PACKAGE_ROOT } from '../package-root.js';
import type { VerifyOptions, VerifyResult } from '../workflows/verify.js';

interface Printed {
  normalized_result: VerifyResult;
  limitations: string[];
  error?: { code: string; message: string };
}

export interface Shares extends VerifyOptions {
  jobs: number;
  /** What each process must load, as `--plugin=MODULE` and the like. */
  flags: string[];
  progress: (message: string) => void;
}

/** Grading keeps one core busy, so each job is a `rea verify` of its own, with a share of the homes. */
export async function verifyInShares({ bundle, homes, jobs, flags, progress }: Shares): Promise<Outcome<VerifyResult>> {
  const count = Math.min(jobs, homes.length);
  const edge = (index: number): number => Math.floor((index * homes.length) / count);
  const stop = new AbortController();
  let graded = 0;
  const shares = Array.from({ length: count }, async (_, index) => {
    const share = homes.slice(edge(index), edge(index + 1));
    const printed = await verifyApart([...flags, '--', bundle, ...share], stop.signal);
    progress(`Graded ${(graded += share.length)} of ${homes.length} homes`);
    return printed;
  });
  const all = await Promise.all(shares).finally(() => stop.abort());
  const { normalized_result: first, limitations } = all[0]!;
  return { result: { ...first, homes: all.flatMap((one) => one.normalized_result.homes) }, limitations };
}

async function verifyApart(words: string[], signal: AbortSignal): Promise<Printed> {
  const command = [path.join(PACKAGE_ROOT, 'bin/run.js'), 'verify', '--format=json', ...words];
  const child = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'], signal });
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (child.exitCode === null || !output)
    throw new ReaError('job_failed', 'A job ended before it gave its verdicts. If memory ran out, lower --jobs.');
  const printed = JSON.parse(output) as Printed;
  if (!printed.error) return printed;
  throw new ReaError(printed.error.code, printed.error.message, child.exitCode || EXIT.couldNot);
}
