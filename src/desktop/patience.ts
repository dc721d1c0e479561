import { isWorking, type ProcessEntry } from './process-table.js';
import { waitFor } from './waiting.js';

const MS_PER_TICK = 10;
/** The wait ends all the same after this many times the patience. */
const WORST_SLOWDOWN = 12;

export interface Sample {
  processes: ProcessEntry[];
  working: boolean;
}

/**
 * Waits until `isDone`, or until the processes have had `patienceMs` of idle time and CPU time. Time spent queueing
 * for a core is free, so that a loaded machine makes a wait longer without changing how it ends.
 */
export async function waitPatiently(
  watched: { processes(): ProcessEntry[] },
  isDone: (sample: Sample) => boolean | Promise<boolean>,
  patienceMs: number,
  signal?: AbortSignal,
  pollMs?: number,
): Promise<boolean> {
  const ticks = new Map(watched.processes().map((entry) => [entry.pid, entry.ticks]));
  let [polledAt, spentMs, done] = [performance.now(), 0, false];
  const isOver = async (): Promise<boolean> => {
    const processes = watched.processes();
    const working = processes.some(({ pid }) => isWorking(pid));
    const elapsedMs = performance.now() - polledAt;
    polledAt += elapsedMs;
    const cpuMs = MS_PER_TICK * processes.reduce((sum, entry) => sum + entry.ticks - (ticks.get(entry.pid) ?? 0), 0);
    for (const entry of processes) ticks.set(entry.pid, entry.ticks);
    spentMs += working ? Math.min(cpuMs, elapsedMs) : elapsedMs;
    done = await isDone({ processes, working });
    return done || spentMs >= patienceMs;
  };
  await waitFor(isOver, patienceMs * WORST_SLOWDOWN, signal, pollMs);
  return done;
}
