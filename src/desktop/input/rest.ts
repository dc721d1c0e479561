import { waitPatiently } from '../patience.js';
import type { ProcessEntry } from '../process-table.js';

const POLL_MS = 25;
/** Long enough for the short timers after which programs open a menu or enable a button. */
const QUIET_POLLS = 14;
/** What a blinking cursor may cost meanwhile. */
const IDLE_TICKS = 2;
/** A program that animates something never rests. */
const PATIENCE_MS = 4000;

/** Waits until the processes have dealt with what they were sent, however long they must queue for a core. */
export async function untilAtRest(processes: () => ProcessEntry[], signal?: AbortSignal): Promise<void> {
  let [quiet, spent] = [0, 0];
  await waitPatiently(
    { processes },
    (sample) => {
      const ticks = sample.processes.reduce((sum, entry) => sum + entry.ticks, 0);
      [quiet, spent] = sample.working || Math.abs(ticks - spent) > IDLE_TICKS ? [0, ticks] : [quiet + 1, spent];
      return quiet >= QUIET_POLLS;
    },
    PATIENCE_MS,
    signal,
    POLL_MS,
  );
}
