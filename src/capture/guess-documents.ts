import { posix } from 'node:path';
import { matchesAnyWildcard } from '../toolkit/text/wildcards.js';
import { changedPaths, pathsIn, versionOf, type Snapshot } from './capture.js';
import { mainFile, roleOf, type RoleFacts } from './roles.js';
import { changedFolders, changedModes } from './path-changes.js';

const LEFTOVERS = ['*~', '#*#', '~$*', '*.bak', '*.*bak', '*.lock', '*.lck', '*.swp', '*.tmp', '*.autosave'];

/**
 * The documents of an edit for which none was named: the visible files that changed, other than backups and the
 * application's own. Where nothing changed at all, as for a request that should be declined, every visible file.
 */
export function guessDocuments(facts: RoleFacts, seed: Snapshot, end: Snapshot): string[] {
  const saved = changedPaths(seed, end);
  const { made, removed } = changedFolders(seed, end);
  const isOnlyPaths = visibleAmong(facts, saved).length === 0;
  const changed = isOnlyPaths
    ? [...saved, ...[...made, ...removed].map(withNeighbours), ...changedModes(seed, end)]
    : saved;
  const visible = visibleAmong(facts, changed.length > 0 ? changed : pathsIn([seed]));
  const known = new Set(pathsIn([seed, end]));
  const documents = [...new Set(visible.map((path) => (known.has(mainFile(path)) ? mainFile(path) : path)))];
  return [...documents, ...originalsOf(documents, facts, seed, end)];
}

/** What lies beside a folder is guarded with it, unless that is the whole home. */
function withNeighbours(folder: string): string {
  return folder.includes('/') ? posix.dirname(folder) : folder;
}

export function visibleAmong(facts: RoleFacts, paths: readonly string[]): string[] {
  return paths.filter((path) => !isLeftover(path) && !isHidden(path) && roleOf(facts, path) === 'unrelated');
}

/** Save As and Export leave their original unchanged, but the task needs it. It has a new file's bytes, or its name. */
function originalsOf(documents: string[], facts: RoleFacts, seed: Snapshot, end: Snapshot): string[] {
  if (documents.some((path) => versionOf(seed, path))) return [];
  const stems = new Set(documents.map((path) => posix.parse(path).name));
  const hashes = new Set(documents.map((path) => versionOf(end, path)?.sha256));
  return visibleAmong(facts, pathsIn([seed])).filter((path) => {
    const version = versionOf(seed, path);
    return stems.has(posix.parse(path).name) || (!!version?.size && hashes.has(version.sha256));
  });
}

/** A backup, a lock or a temporary file. */
export function isLeftover(path: string): boolean {
  return matchesAnyWildcard(LEFTOVERS, path.slice(path.lastIndexOf('/') + 1).toLowerCase());
}

export function isHidden(path: string): boolean {
  return path.split('/').some((part) => part.startsWith('.'));
}
