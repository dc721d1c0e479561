import path from 'node:path';
import type { Snapshot } from '../capture.js';
import { matchesAnyWildcard } from '../../toolkit/text/wildcards.js';

const LOCKS = ['.~lock.*#', '*.lock', '*.lck', '*.pid', '.*.swp', 'lock', 'lockfile'];

export function isLock(file: string): boolean {
  return matchesAnyWildcard(LOCKS, path.basename(file));
}

/**
 * Leaves out the locks that the running application made. In a seed, `.~lock.letter.odt#` would tell the next
 * instance that someone else has the letter open.
 */
export function withoutLocks(snapshot: Snapshot, filesAtStart: ReadonlySet<string>): Snapshot {
  return {
    ...snapshot,
    files: Object.fromEntries(
      Object.entries(snapshot.files).filter(([file]) => filesAtStart.has(file) || !isLock(file)),
    ),
  };
}
