import { isDeepStrictEqual } from 'node:util';
import { applicationsOf, changedPaths, type Capture } from '../capture.js';
import { isHidden } from '../guess-documents.js';
import { isOwned, ownedPaths } from '../owned-paths.js';
import { roleOf } from '../roles.js';
import { isUsersWork } from './users-work.js';

/** The files that differ between the first checkpoint and the last. */
export function changedFilesOf({ checkpoints }: Capture): string[] {
  const [first, last] = [checkpoints[0], checkpoints.at(-1)];
  return first && last ? changedPaths(first, last) : [];
}

/** What the author should know before drafting a task from a finished capture. */
export function captureLimitations(capture: Capture): string[] {
  const { checkpoints } = capture;
  const owned = ownedPaths(capture);
  const skipped = new Map(checkpoints.flatMap((checkpoint) => Object.entries(checkpoint.skipped ?? {})));
  const dconfError = checkpoints.find((checkpoint) => checkpoint.dconf_error)?.dconf_error;
  return [
    ...aboutSaves(capture),
    ...[...skipped]
      .filter(([file]) => !isHidden(file) || isOwned(owned, file))
      .map(([file, { cause }]) => `${file} was not recorded: ${cause}.`),
    ...(dconfError ? [`The dconf keys were not recorded: ${dconfError}.`] : []),
    ...applicationsOf(capture)
      .filter(({ version }) => version === null)
      .map(
        ({ launch }) =>
          `No installed Debian package is known for ${launch.executable}, so its version is not recorded.`,
      ),
  ];
}

function aboutSaves(capture: Capture): string[] {
  const changed = changedFilesOf(capture);
  const saved = changed.filter((file) => isUsersWork(capture, file));
  if (saved.some((file) => roleOf(capture, file) === 'document')) return [];
  if (saved.length > 0)
    return [
      `${saved[0]} changed, but no title or argument names it. If it is the document, record again with --state-path ${saved[0]}.`,
    ];
  if (!isDeepStrictEqual(capture.checkpoints[0]?.dconf, capture.checkpoints.at(-1)?.dconf)) return [];
  return changed.some((file) => roleOf(capture, file) === 'application_state')
    ? [
        "Nothing was saved to a document; only the application's own files changed. Unless the task is kept there, record again and save.",
      ]
    : ['Nothing was saved between baseline and end. Record again, and save before you finish.'];
}
