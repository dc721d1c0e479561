import { versionOf, type Snapshot } from './capture.js';

export function foldersOf({ files, empty_folders }: Snapshot): Set<string> {
  const folders = new Set(empty_folders);
  for (const path of [...empty_folders, ...Object.keys(files)])
    for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) folders.add(path.slice(0, end));
  return folders;
}

/** The empty folders that came and went. One that only lost or gained files did neither. */
export function changedFolders(before: Snapshot, after: Snapshot): { made: string[]; removed: string[] } {
  const [had, has] = [foldersOf(before), foldersOf(after)];
  return {
    made: after.empty_folders.filter((folder) => !had.has(folder)),
    removed: before.empty_folders.filter((folder) => !has.has(folder)),
  };
}

/** The files that both states hold, with other permissions. */
export function changedModes(before: Snapshot, after: Snapshot): string[] {
  return Object.entries(before.files).flatMap(([file, { mode }]) => {
    const later = versionOf(after, file);
    return later && ((later.mode ^ mode) & 0o777) !== 0 ? [file] : [];
  });
}
