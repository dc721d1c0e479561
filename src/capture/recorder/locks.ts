import path from 'node:path';
import type { Snapshot } from '../capture.js';
import { matchesAnyWildcard } from '../../toolkit/text/wildcards.js';

const LOCKS = ['.~lock.*#', '*.lock', '*.lck', '*.pid', '.*.swp', 'lock', 'lockfile'];

/**
 * Leaves out the locks that the running application made. In a seed, `.~lock.letter.odt#` would tell the next
 * instance that someone else has the letter open.
 */
export function withoutLocks(snapshot: Snapshot, filesAtStart: ReadonlySet<string>): Snapshot {
  const isLock = (file: string): boolean => !filesAtStart.has(file) && matchesAnyWildcard(LOCKS, path.basename(file));
  return { ...snapshot, files: Object.fromEntries(Object.entries(snapshot.files).filter(([file]) => !isLock(file))) };
}
