import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Bundle } from '../bundle/open-bundle.js';
import { CaptureWriter } from '../capture/capture-writer.js';
import {
  applicationsOf,
  CONTENT_FOLDER,
  type LabelledAttempt,
  type Snapshot,
  type StoredCapture,
} from '../capture/capture.js';
import { dconfState } from '../capture/dconf-state.js';
import { isOwned } from '../capture/owned-paths.js';
import { ownedPart } from '../capture/snapshot-home.js';
import { REPLY_FILE } from '../grade/reply.js';
import { Refusal, type Outcome } from '../kernel/index.js';

export interface WithAttempts {
  capture: StoredCapture;
  /** The path by which a kept attempt was given this time, by its name. */
  homes: Map<string, string>;
}

/** Copies the bundle's capture into `folder`, with these attempts beside those that it has. A new label replaces an old one. */
export async function withAttempts(
  { recording, manifest }: Bundle,
  attempts: { home: string; right: boolean }[],
  folder: string,
): Promise<Outcome<WithAttempts>> {
  const { folder: source, format_version, ...facts } = recording.capture;
  const writer = new CaptureWriter(folder, facts);
  fs.cpSync(path.join(source, CONTENT_FOLDER), path.join(folder, CONTENT_FOLDER), { recursive: true });
  const owned = [...manifest.owned_paths, REPLY_FILE];
  const given: LabelledAttempt[] = [];
  const paths = new Map<LabelledAttempt | undefined, string>();
  for (const { home, right } of attempts) {
    const whole = await writer.snapshot(home);
    const skipped = Object.entries(whole.skipped ?? {}).find(([file]) => isOwned(owned, file) && !file.startsWith('.'));
    if (skipped)
      throw new Refusal(
        'unreadable_attempt',
        `${home} can't be kept, since ${skipped[0]} can't: ${skipped[1].cause}. Leave it out.`,
      );
    const { dconf } = dconfState({ ...writer.capture, folder }, whole, () =>
      applicationsOf(manifest).flatMap(({ dconf_paths }) => dconf_paths),
    );
    const { files, empty_folders } = ownedPart(whole, owned);
    const attempt = { name: nameOf(home), right, files, empty_folders, dconf };
    const twin = given.find((one) => isSameState(one, attempt));
    if (twin && twin.right !== right)
      throw new Refusal(
        'contradictory_labels',
        `${paths.get(twin)} is labelled right and ${home} wrong, but they hold the same files. Leave one out.`,
      );
    if (!twin) given.push(attempt);
    paths.set(attempt, home);
  }
  const kept = facts.labelled ?? [];
  const relabelled = kept.filter((old) => given.some((one) => isSameState(one, old) && one.right !== old.right));
  // A check may name a kept attempt, so one that is given again keeps its name.
  const labelled = [
    ...kept.map((old) => ({ ...old, right: given.find((one) => isSameState(one, old))?.right ?? old.right })),
    ...given.filter((one) => !kept.some((old) => isSameState(one, old))),
  ].map((one, index, all) => distinctly(one, all.slice(0, index)));
  const homes = new Map(
    labelled.flatMap((kept): [string, string][] => {
      const home = paths.get(given.find((one) => isSameState(one, kept)));
      return home === undefined ? [] : [[kept.name, home]];
    }),
  );
  return {
    result: { capture: { ...writer.capture, labelled, folder }, homes },
    limitations: relabelled.map(
      ({ name, right }) => `${homes.get(name)} was kept as ${right ? 'right' : 'wrong'}, and now has the other label.`,
    ),
  };
}

/** The end of its path, which says enough and tells little of this machine. */
function nameOf(home: string): string {
  const parts = path.resolve(home).split(path.sep);
  return parts.slice(parts.at(-1) === 'home' ? -2 : -1).join('/');
}

function distinctly(attempt: LabelledAttempt, earlier: LabelledAttempt[]): LabelledAttempt {
  return earlier.some(({ name }) => name === attempt.name)
    ? { ...attempt, name: `${attempt.name} (${earlier.length + 1})` }
    : attempt;
}

function isSameState(one: Snapshot, other: Snapshot): boolean {
  const state = ({ files, empty_folders, dconf = {} }: Snapshot): unknown => [files, empty_folders, dconf];
  return isDeepStrictEqual(state(one), state(other));
}
