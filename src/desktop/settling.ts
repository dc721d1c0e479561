import { changedFiles, scanHome } from './home-scan.js';
import { isWorking, openFilesUnder, type ProcessEntry } from './process-table.js';
import { waitFor } from './waiting.js';

/** How long nothing may happen before the files count as settled. */
const QUIET_MS = 1000;
/** Idle time and CPU time to spend waiting. Time spent queueing for a core is free, so load changes no outcome. */
const PATIENCE_MS = 15_000;
const LIMIT_MS = 180_000;
const MS_PER_TICK = 10;

/** An application writes these, or holds them open, for as long as it runs. */
const NEVER_AT_REST = /^\.cache\/|\.log$|\.(lo?ck|pid)$|(^|\/)\.?lock(file)?$|-shm$/i;

export interface Watched {
  home: string;
  processes(): ProcessEntry[];
}

/**
 * Waits until the processes are idle, none is half way through writing a file, and the files have stopped changing.
 * Quiet files alone would not do: a busy application may not yet have read the key that tells it to save.
 * Returns the files still in motion when patience ran out, so none when they settled.
 */
export async function settle(watched: Watched, signal?: AbortSignal): Promise<string[]> {
  let scan = scanHome(watched.home);
  let [polledAt, quietSince, idleMs] = [performance.now(), performance.now(), 0];
  const lastMoved = new Map<string, number>();
  const firstTicks = totalTicks(watched.processes());
  await waitFor(
    () => {
      const [now, processes, previous] = [performance.now(), watched.processes(), scan];
      const working = processes.some(({ pid }) => isWorking(pid));
      scan = scanHome(watched.home);
      const moving = [
        ...changedFiles(previous, scan).filter(comesToRest),
        ...filesBeingWritten(watched.home, processes),
      ];
      for (const file of moving) lastMoved.set(file, now);
      if (working || moving.length > 0) quietSince = now;
      if (!working) idleMs += now - polledAt;
      polledAt = now;
      const spentMs = idleMs + (totalTicks(processes) - firstTicks) * MS_PER_TICK;
      return now - quietSince >= QUIET_MS || spentMs >= PATIENCE_MS;
    },
    LIMIT_MS,
    signal,
  );
  return [...lastMoved].filter(([, time]) => polledAt - time < QUIET_MS).map(([file]) => file);
}

export function filesBeingWritten(home: string, processes: ProcessEntry[]): string[] {
  return processes
    .flatMap(({ pid }) => openFilesUnder(home, pid))
    .filter(({ beingWritten }) => beingWritten)
    .map(({ path }) => path)
    .filter(comesToRest);
}

function comesToRest(file: string): boolean {
  return !NEVER_AT_REST.test(file);
}

function totalTicks(processes: ProcessEntry[]): number {
  return processes.reduce((sum, { ticks }) => sum + ticks, 0);
}
