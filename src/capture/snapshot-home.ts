import { isAtOrUnder } from '../grade/documents/memory-home.js';
import type { Home, Limits } from '../kernel/index.js';
import { versionOf, type Snapshot, type StoredCapture } from './capture.js';
import type { HostTraces } from './host-traces.js';
import { isOwned } from './owned-paths.js';
import { readContent } from './read-capture.js';
import { foldersOf } from './path-changes.js';
import { DCONF_DATABASE, dconfKeyFile } from '../desktop/dconf.js';

/** One state of a capture as a home. With `traces`, its text is scrubbed as a bundle ships it. */
export function snapshotHome(capture: StoredCapture, snapshot: Snapshot, limits: Limits, traces?: HostTraces): Home {
  const paths = Object.keys(snapshot.files).sort();
  let folders: Set<string> | undefined;
  const isFolder = (path: string): boolean => (folders ??= foldersOf(snapshot)).has(path);
  const scrubbed = (bytes: Buffer | undefined): Buffer | undefined => (bytes && traces ? traces.scrub(bytes) : bytes);
  return {
    list: (folder) => paths.filter((path) => isAtOrUnder(folder, path)),
    bytes(path) {
      const version = versionOf(snapshot, path);
      // The database also holds other applications' keys, so only this one's are given, as `dconf dump` prints them.
      if (path === DCONF_DATABASE && !version) return scrubbed(dconfDump(snapshot));
      if (!version) return isFolder(path) ? { code: 'not_a_file', cause: 'it is a folder' } : undefined;
      if (version.size > limits.file_bytes)
        return { code: 'too_large', cause: `it is larger than the limit file_bytes (${limits.file_bytes})` };
      return scrubbed(readContent(capture, path, version));
    },
    knownHash(path) {
      const version = traces?.isEmpty === false ? undefined : versionOf(snapshot, path);
      return version && version.size <= limits.file_bytes ? version.sha256 : undefined;
    },
    status(path) {
      const version = versionOf(snapshot, path);
      if (version) return { isFolder: false, mode: version.mode & 0o777 };
      return isFolder(path) ? { isFolder: true } : undefined;
    },
  };
}

function dconfDump({ dconf = {} }: Snapshot): Buffer | undefined {
  return Object.keys(dconf).length > 0 ? Buffer.from(dconfKeyFile(dconf)) : undefined;
}

/** The part of a state that lies under the owned paths. */
export function ownedPart<State extends Snapshot>(snapshot: State, owned: readonly string[]): State {
  return {
    ...snapshot,
    files: Object.fromEntries(Object.entries(snapshot.files).filter(([path]) => isOwned(owned, path))),
    empty_folders: snapshot.empty_folders.filter((folder) => isOwned(owned, folder)),
  };
}
