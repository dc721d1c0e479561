import { isAtOrUnder } from '../grade/documents/memory-home.js';
import { versionOf, type Snapshot } from './capture.js';

export function hasFolder({ files, empty_folders }: Snapshot, folder: string): boolean {
  return (
    empty_folders.some((empty) => isAtOrUnder(folder, empty)) ||
    Object.keys(files).some((file) => file.startsWith(`${folder}/`))
  );
}

/** The empty folders that came and went. One that only lost or gained files did neither. */
export function changedFolders(before: Snapshot, after: Snapshot): { made: string[]; removed: string[] } {
  return {
    made: after.empty_folders.filter((folder) => !hasFolder(before, folder)),
    removed: before.empty_folders.filter((folder) => !hasFolder(after, folder)),
  };
}

/** The files that both states hold, with other permissions. */
export function changedModes(before: Snapshot, after: Snapshot): string[] {
  return Object.entries(before.files).flatMap(([file, { mode }]) => {
    const later = versionOf(after, file);
    return later && ((later.mode ^ mode) & 0o777) !== 0 ? [file] : [];
  });
}
