import { matchesAnyWildcard } from '../toolkit/wildcards.js';
import { changedPaths, pathsIn, type Snapshot } from './capture.js';
import { mainFile, roleOf, type RoleFacts } from './roles.js';

const LEFTOVERS = ['*~', '#*#', '~$*', '*.bak', '*.*bak', '*.lock', '*.lck', '*.swp', '*.tmp', '*.autosave'];

/**
 * The documents of an edit for which none was named: the visible files that changed, other than backups and the
 * application's own. Where nothing changed at all, as for a request that should be declined, every visible file.
 */
export function guessDocuments(facts: RoleFacts, seed: Snapshot, end: Snapshot): string[] {
  const changed = changedPaths(seed, end);
  const candidates = changed.length > 0 ? changed : pathsIn([seed]);
  const visible = candidates.filter((path) => {
    return !isLeftover(path) && !isHidden(path) && roleOf(facts, path) === 'unrelated';
  });
  const known = new Set(pathsIn([seed, end]));
  return [...new Set(visible.map((path) => (known.has(mainFile(path)) ? mainFile(path) : path)))];
}

/** A backup, a lock or a temporary file. */
export function isLeftover(path: string): boolean {
  return matchesAnyWildcard(LEFTOVERS, path.slice(path.lastIndexOf('/') + 1).toLowerCase());
}

export function isHidden(path: string): boolean {
  return path.split('/').some((part) => part.startsWith('.'));
}
