import { changedFiles, scanHome } from './home-scan.js';
import { waitPatiently, type Sample } from './patience.js';
import { openFilesUnder, type ProcessEntry } from './process-table.js';

/** Nothing may happen for this many polls in a row, which take at least a second. */
const QUIET_POLLS = 11;
const PATIENCE_MS = 15_000;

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
  let [poll, lastActive] = [0, 0];
  const lastMoved = new Map<string, number>();
  const isQuiet = ({ processes, working }: Sample): boolean => {
    const previous = scan;
    scan = scanHome(watched.home);
    poll++;
    const moving = [...changedFiles(previous, scan).filter(comesToRest), ...filesBeingWritten(watched.home, processes)];
    for (const file of moving) lastMoved.set(file, poll);
    if (working || moving.length > 0) lastActive = poll;
    return poll - lastActive >= QUIET_POLLS;
  };
  await waitPatiently(watched, isQuiet, PATIENCE_MS, signal);
  return [...lastMoved].filter(([, movedAt]) => poll - movedAt < QUIET_POLLS).map(([file]) => file);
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
