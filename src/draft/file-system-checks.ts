// What no file's bytes show: a folder that holds nothing, and permissions.
import { versionOf, type Snapshot } from '../capture/capture.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { changedFolders, changedModes } from '../capture/path-changes.js';
import { isOwned } from '../capture/owned-paths.js';
import { roleOf } from '../capture/roles.js';
import type { Check, ContentChange, Prompt } from '../kernel/index.js';
import { fileCheck } from '../toolkit/drafting/drafting.js';
import { sayMode } from '../toolkit/modes.js';

export interface FileSystemDraft {
  checks: Check[];
  guards: Check[];
  changes: ContentChange[];
}

const MOST_GUARDED = 200;

/** Beside an edit to a file they may be its by-products, so `isBesideEdit` requires only those that the prompt speaks of. */
export function fileSystemChecks(recording: CaptureRecording, prompt: Prompt, isBesideEdit: boolean): FileSystemDraft {
  const { capture, checkpoints, ownedPaths } = recording;
  const { seed, end } = checkpoints;
  const isUsers = (path: string): boolean => isOwned(ownedPaths, path) && roleOf(capture, path) !== 'application_state';
  const isAsked = (folder: string): boolean => !isBesideEdit || prompt.names(folder.slice(folder.lastIndexOf('/') + 1));
  const { made, removed } = changedFolders(seed, end);
  const [present, absent] = [made, removed].map((folders) => folders.filter((one) => isUsers(one) && isAsked(one)));
  const modes = changedModes(seed, end).filter(
    (file) => isUsers(file) && (!isBesideEdit || prompt.asksFor('permission')),
  );
  const modeAt = (state: Snapshot, file: string): number => versionOf(state, file)!.mode & 0o777;
  const kept = [
    ...(present!.length + absent!.length ? seed.empty_folders : [])
      .filter((folder) => isUsers(folder) && !removed.includes(folder))
      .map((folder) => ({ kind: 'folder_present', file: folder })),
    ...(modes.length ? Object.keys(seed.files) : [])
      .filter((file) => isUsers(file) && !modes.includes(file) && versionOf(end, file))
      .map((file) => ({ kind: 'file_mode', file, mode: ownersPart(modeAt(seed, file), modeAt(end, file)) })),
  ].slice(0, MOST_GUARDED);
  return {
    checks: [
      ...present!.map((folder) => fileCheck('folder_present', 'make', folder)),
      ...absent!.map((folder) => fileCheck('folder_absent', 'remove', folder)),
      ...modes.map((file) =>
        fileCheck('file_mode', 'permit', file, { mode: wantedMode(modeAt(seed, file), modeAt(end, file), prompt) }),
      ),
    ],
    guards: kept.length ? [{ id: 'guard-paths', kind: 'all_of', file: kept[0]!.file, guard: true, checks: kept }] : [],
    changes: [
      ...present!.map((file) => ({ file, what: 'the folder was made', before: null, after: null })),
      ...absent!.map((file) => ({ file, what: 'the folder was removed', before: null, after: null })),
      ...modes.map((file) => ({
        file,
        what: 'permissions',
        before: sayMode(modeAt(seed, file)),
        after: sayMode(modeAt(end, file)),
      })),
    ],
  };
}

/** A runner's umask may take the group's and others' writing away, or give it. */
function ownersPart(was: number, is: number): string {
  const [before, after] = [sayMode(was), sayMode(is)];
  return [...after].map((letter, at) => (letter !== before[at] || at === 4 ? '?' : letter)).join('');
}

/** "Make it executable" is `chmod +x` or `chmod u+x`: a permission that the owner gained or lost is free for the rest. */
function wantedMode(was: number, is: number, prompt: Prompt): string {
  const [before, after] = [sayMode(was), sayMode(is)];
  const isExact = prompt.holds(is.toString(8)) || prompt.holds(`0${is.toString(8)}`) || prompt.asksFor('other users');
  return [...after]
    .map((letter, at) => (at > 2 && !isExact && before[at % 3] !== after[at % 3] ? '?' : letter))
    .join('');
}
