import { DCONF_DATABASE, dconfKeysUnder, readDconf, type DconfKeys } from '../desktop/dconf.js';
import { versionOf, type Snapshot, type StoredCapture } from './capture.js';
import { readContent } from './read-capture.js';

/** The application's keys in a snapshot's dconf database. `foldersOf` says which of all the keys' folders are its own. */
export function dconfState(
  capture: StoredCapture,
  snapshot: Snapshot,
  foldersOf: (keys: DconfKeys) => string[],
): Pick<Snapshot, 'dconf' | 'dconf_error'> {
  const version = versionOf(snapshot, DCONF_DATABASE);
  if (!version) return { dconf: {} };
  const read = readDconf(readContent(capture, DCONF_DATABASE, version));
  return 'error' in read
    ? { dconf_error: read.error.cause }
    : { dconf: dconfKeysUnder(read.keys, foldersOf(read.keys)) };
}

/** For an application with no profile: the folders of `keys` that bear one of its names, given in lower case. */
export function guessDconfPaths(names: readonly string[], keys: DconfKeys): string[] {
  const own = Object.keys(keys).flatMap((key) => {
    const folders = key.split('/').slice(0, -1);
    const depth = folders.findIndex((folder) => names.includes(folder.toLowerCase()));
    return depth > 0 ? [`${folders.slice(0, depth + 1).join('/')}/`] : [];
  });
  return [...new Set(own)];
}
