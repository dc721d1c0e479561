import type { CaptureWriter } from '../capture-writer.js';
import type { Snapshot } from '../capture.js';
import type { Desktop } from '../../desktop/desktop.js';
import { filesBeingWritten } from '../../desktop/settling.js';
import { waitFor } from '../../desktop/waiting.js';

const WRITE_LIMIT_MS = 3000;

/**
 * The home at one instant, so that a database agrees with its log, and if possible an instant between two writes.
 * `unfinished` are the files that were being written all the same.
 */
export async function wholeSnapshot(
  desktop: Desktop,
  writer: CaptureWriter,
): Promise<{ snapshot: Snapshot; unfinished: string[] }> {
  const unfinished = (): string[] => filesBeingWritten(desktop.home, desktop.processes());
  const take = async (): ReturnType<typeof wholeSnapshot> => ({
    unfinished: unfinished(),
    snapshot: await writer.snapshot(desktop.home),
  });
  const betweenWrites = await waitFor(
    () => desktop.whilePaused(async () => unfinished().length === 0 && (await take())),
    WRITE_LIMIT_MS,
  );
  return betweenWrites ?? desktop.whilePaused(take);
}
