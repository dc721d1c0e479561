import path from 'node:path';
import { isAtOrUnder } from '../grade/documents/memory-home.js';
import { pathsIn, snapshotsOf, statePathsOf, type Capture } from './capture.js';
import { mainFile, roleOf, SHARED_FOLDERS, topFolder } from './roles.js';

/** The documents' folders and the application's own, sorted, with none inside another. */
export function ownedPaths(capture: Capture): string[] {
  const snapshots = snapshotsOf(capture);
  const files = pathsIn(snapshots);
  const isFolder = (named: string): boolean =>
    files.some((file) => file.startsWith(`${named}/`)) ||
    snapshots.some(({ empty_folders }) => empty_folders.some((folder) => isAtOrUnder(named, folder)));
  const state_paths = statePathsOf(capture);
  const ownersOf = (file: string): string[] => {
    const role = roleOf(capture, file);
    if (role === 'document') return [folderOrItself(file)];
    if (role !== 'application_state' || isOwned(state_paths, file)) return [];
    return [file.startsWith('.') ? topFolder(file) : file];
  };
  const named = capture.documents.map((document) => (isFolder(document) ? document : folderOrItself(document)));
  return outermost([...named, ...state_paths, ...files.flatMap(ownersOf)].filter((owned) => !isShared(owned)));
}

export function isOwned(owned: readonly string[], file: string): boolean {
  return owned.some((folder) => isAtOrUnder(folder, file));
}

export function outermost(paths: readonly string[]): string[] {
  const unique = [...new Set(paths)].sort();
  return unique.filter((one) => !unique.some((other) => one.startsWith(`${other}/`)));
}

function folderOrItself(file: string): string {
  const folder = path.posix.dirname(mainFile(file));
  return isShared(folder) ? file : folder;
}

function isShared(folder: string): boolean {
  return folder === '.' || SHARED_FOLDERS.includes(folder);
}
