import { changedPaths, statePathsOf } from '../capture/capture.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { mainFile, roleOf, type Role } from '../capture/roles.js';
import type { Environment } from '../kernel/index.js';
import { isSideFile } from '../toolkit/side-files.js';
import { compareFile, type ComparedFile } from './raw/compare-files.js';
import { matchesAnyWildcard } from '../toolkit/text/wildcards.js';

export interface OwnedChange extends ComparedFile {
  role: Role;
}

/** Each file under the owned paths whose state differs between the two checkpoints. */
export async function changedFiles(
  environment: Environment,
  recording: CaptureRecording,
  mostChanges?: number,
): Promise<OwnedChange[]> {
  const { seed, demonstration, checkpoints, capture } = recording;
  const owned = new Set([...seed.list(''), ...demonstration.list('')]);
  const documentOf = (path: string): string => (owned.has(mainFile(path)) ? mainFile(path) : path);
  const files: OwnedChange[] = [];
  for (const path of new Set(changedPaths(checkpoints.seed, checkpoints.end).map(documentOf))) {
    // Two versions may have differed only in the host's name, which is scrubbed.
    if (!owned.has(path) || (seed.digest(path) && seed.digest(path) === demonstration.digest(path))) continue;
    environment.progress(`Comparing ${path}`);
    const [before, after] = [await seed.read(path), await demonstration.read(path)];
    const compared = compareFile(environment.registry, path, before?.result, after?.result, mostChanges);
    if (compared) files.push({ ...compared, role: roleOf(capture, path) });
  }
  return files;
}

/** The changed documents, or else the application's own changed files. Locks and backups count only when nothing else changed. */
export function draftedFiles<File extends OwnedChange>(recording: CaptureRecording, changed: readonly File[]): File[] {
  const { capture, profile, others = [] } = recording;
  const session = [{ profile }, ...others].flatMap((one) => one.profile?.session_files ?? []);
  const files = changed.filter(({ path, role }) => role === 'document' || !matchesAnyWildcard(session, path));
  const folders = [...capture.documents, ...statePathsOf(capture)];
  const isSide = ({ path }: OwnedChange): boolean => {
    const folder = folders.includes(path) ? undefined : folders.find((one) => path.startsWith(`${one}/`));
    if (folder === undefined) return false;
    const inside = (other: string): string => other.slice(folder.length + 1);
    return isSideFile(inside(path), new Set(files.map((file) => inside(file.path))));
  };
  const choices = [false, true].flatMap((side) =>
    ['document', 'application_state'].map((role) =>
      files.filter((file) => file.role === role && isSide(file) === side),
    ),
  );
  return choices.find((choice) => choice.length > 0) ?? [];
}
