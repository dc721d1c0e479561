import { isAtOrUnder } from '../grade/documents/memory-home.js';
import type { Home, Limits } from '../kernel/index.js';
import { versionOf, type Snapshot, type StoredCapture } from './capture.js';
import type { HostTraces } from './host-traces.js';
import { isOwned } from './owned-paths.js';
import { readContent } from './read-capture.js';

/** One state of a capture as a home. With `traces`, its text is scrubbed as a bundle ships it. */
export function snapshotHome(capture: StoredCapture, snapshot: Snapshot, limits: Limits, traces?: HostTraces): Home {
  const paths = Object.keys(snapshot.files).sort();
  return {
    list: (folder) => paths.filter((path) => isAtOrUnder(folder, path)),
    bytes(path) {
      const version = versionOf(snapshot, path);
      if (!version) {
        const inside = (other: string): boolean => isAtOrUnder(path, other);
        const isFolder = paths.some(inside) || snapshot.empty_folders.some(inside);
        return isFolder ? { code: 'not_a_file', cause: 'it is a folder' } : undefined;
      }
      if (version.size > limits.file_bytes)
        return { code: 'too_large', cause: `it is larger than the limit file_bytes (${limits.file_bytes})` };
      const bytes = readContent(capture, path, version);
      return traces ? traces.scrub(bytes) : bytes;
    },
  };
}

/** The part of a state that lies under the owned paths. */
export function ownedPart<State extends Snapshot>(snapshot: State, owned: readonly string[]): State {
  return {
    ...snapshot,
    files: Object.fromEntries(Object.entries(snapshot.files).filter(([path]) => isOwned(owned, path))),
    empty_folders: snapshot.empty_folders.filter((folder) => isOwned(owned, folder)),
  };
}
