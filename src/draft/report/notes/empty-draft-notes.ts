import { changedPaths } from '../../../capture/capture.js';
import type { CaptureRecording } from '../../../capture/open-recording.js';
import { isOwned } from '../../../capture/owned-paths.js';
import { roleOf } from '../../../capture/roles.js';
import { DCONF_DATABASE } from '../../../desktop/dconf.js';
import type { OwnedChange } from '../../changed-files.js';
import type { DraftNote } from '../../draft.js';
import { dconfChange } from './dconf-change.js';

const MOST_FILES = 5;
const NAME_IT = 'name it with --state-path on `rea capture` or --document on `rea import`, and make the capture again';

/** Why there is no file to draft checks for. `owned` are the owned files that changed even so, such as backups. */
export function emptyDraftNotes(recording: CaptureRecording, owned: readonly OwnedChange[]): DraftNote[] {
  const { capture, checkpoints, ownedPaths, documents } = recording;
  const dconf = dconfChange(recording);
  const unowned = changedPaths(checkpoints.seed, checkpoints.end)
    .filter((path) => !isOwned(ownedPaths, path) && (path !== DCONF_DATABASE || dconf === false))
    .map((path) => ({ path, role: roleOf(capture, path) }));
  const notes = [
    dconf === false && unowned.length + owned.length === 0 && noChange(recording),
    unowned.length > 0 && owned.length === 0 && unownedChanges(unowned),
    dconf === true && uncheckableChanges(recording),
    typeof dconf === 'object' && unreadableChanges(recording, dconf.error),
    (documents.length === 0 || owned.length > 0) && noDocument(owned),
  ];
  return notes.filter((note) => note !== false);
}

function noChange({ checkpoints: { seed, end } }: CaptureRecording): DraftNote {
  return {
    code: 'no_change',
    message: `Nothing changed between the checkpoints "${seed.name}" and "${end.name}". Save the edit before the capture ends, or name other checkpoints with --seed-checkpoint and --end-checkpoint.`,
  };
}

function unownedChanges(files: NonNullable<DraftNote['files']>): DraftNote {
  const sorted = files.toSorted((a, b) => Number(a.role === 'shared_desktop') - Number(b.role === 'shared_desktop'));
  return {
    code: 'unowned_changes',
    message: `Files changed, but none under the owned paths, so no check can read them. If one holds the edit, ${NAME_IT}.`,
    files: sorted.slice(0, MOST_FILES),
    more: Math.max(0, files.length - MOST_FILES),
  };
}

function dconfFiles({ capture }: CaptureRecording): DraftNote['files'] {
  return [{ path: DCONF_DATABASE, role: roleOf(capture, DCONF_DATABASE) }];
}

function uncheckableChanges(recording: CaptureRecording): DraftNote {
  return {
    code: 'uncheckable_changes',
    message: `The dconf keys of ${recording.capture.application.title} changed, but this draft checks none: the raw view does not show them, and session state is free. Draft from the default view, or record a change of a preference.`,
    files: dconfFiles(recording),
  };
}

function unreadableChanges(recording: CaptureRecording, error: string): DraftNote {
  return {
    code: 'unreadable_changes',
    message: `The dconf database changed but could not be read, so whose keys changed is unknown: ${error}. Once dconf can read it, describe the capture again.`,
    files: dconfFiles(recording),
    error,
  };
}

function noDocument(owned: readonly OwnedChange[]): DraftNote {
  const cause =
    owned.length > 0
      ? "No file that changed is a document or the application's own"
      : "No file has the role of a document, as when no window title shows the file's name";
  return { code: 'no_document', message: `${cause}. To make a file the application's, ${NAME_IT}.` };
}
