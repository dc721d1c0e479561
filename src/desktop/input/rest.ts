import { waitPatiently } from '../patience.js';
import type { ProcessEntry } from '../process-table.js';

const POLL_MS = 25;
/** Long enough for the short timers after which programs open a menu or redraw. */
const QUIET_POLLS = 8;
/** A program that animates something never rests. */
const PATIENCE_MS = 4000;

/** Waits until the processes have dealt with what they were sent, however long they must queue for a core. */
export async function untilAtRest(processes: () => ProcessEntry[], signal?: AbortSignal): Promise<void> {
  let [quiet, spent] = [0, 0];
  await waitPatiently(
    { processes },
    (sample) => {
      const ticks = sample.processes.reduce((sum, entry) => sum + entry.ticks, 0);
      // One tick may be a blinking cursor.
      quiet = sample.working || ticks - spent > 1 ? 0 : quiet + 1;
      spent = ticks;
      return quiet >= QUIET_POLLS;
    },
    PATIENCE_MS,
    signal,
    POLL_MS,
  );
}
