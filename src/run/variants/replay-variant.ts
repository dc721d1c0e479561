import fs from 'node:fs';
import os from 'node:os';
import type { Bundle } from '../../bundle/open-bundle.js';
import { CaptureWriter } from '../../capture/capture-writer.js';
import { applicationsOf, pathsIn, statePathsOf, type Snapshot, type StoredCapture } from '../../capture/capture.js';
import { dconfState } from '../../capture/dconf-state.js';
import { openRecording } from '../../capture/open-recording.js';
import { isOwned } from '../../capture/owned-paths.js';
import { readContent } from '../../capture/read-capture.js';
import { withoutLocks } from '../../capture/recorder/locks.js';
import { addResave } from '../../capture/resave.js';
import { ownedPart } from '../../capture/snapshot-home.js';
import { userName } from '../../capture/user-name.js';
import { withDesktop } from '../../desktop/desktop.js';
import type { RecordedInput } from '../../desktop/input/recorded.js';
import type { LiveOptions } from '../../desktop/live-options.js';
import { startInTurn } from '../../desktop/running-application.js';
import { settle } from '../../desktop/settling.js';
import { Refusal, type Environment } from '../../kernel/index.js';
import { restoreStandIn, seedHome } from '../run-home.js';
import { play } from '../solvers/replayed-input.js';

export interface VariantPlan extends Pick<LiveOptions, 'windowTimeoutSeconds' | 'signal'> {
  bundle: Bundle;
  input: RecordedInput;
  /** A home whose documents take the place of the bundle's. */
  seed: string | undefined;
}

/** Plays the input into the real applications, and writes into `folder` the capture that a person would have made. */
export async function replayVariant(environment: Environment, plan: VariantPlan, folder: string): Promise<void> {
  const { bundle, input, signal, windowTimeoutSeconds } = plan;
  const { capture, checkpoints } = bundle.recording;
  const { application, other_applications, owned_paths } = bundle.manifest;
  const { documents, held_open } = capture;
  const host = { name: os.hostname(), user: userName(), home: plan.seed ?? '' };
  fs.rmSync(folder, { recursive: true, force: true });
  const writer = new CaptureWriter(folder, {
    application,
    other_applications,
    screen: input.screen,
    host,
    documents,
    held_open,
  });
  const stored = (): StoredCapture => ({ ...writer.capture, folder });
  const copied = ({ files, ...rest }: Snapshot): Snapshot => {
    for (const [file, version] of Object.entries(files)) writer.store(readContent(capture, file, version));
    return { ...rest, files };
  };
  const { input: _, ...original } = checkpoints.seed;
  const seed = plan.seed
    ? otherSeed(bundle, copied(original), await writer.snapshot(plan.seed), plan.seed)
    : copied(original);
  writer.addCheckpoint('baseline', seed);

  await withDesktop(async (desktop) => {
    seedHome({ ...bundle, recording: openRecording(environment, stored()) }, desktop.home);
    await desktop.open({ signal, virtualDisplay: true }, input.screen);
    await startInTurn(desktop, applicationsOf(bundle.manifest), { signal, windowTimeoutSeconds });
    await play(desktop, input.steps, signal);
    await settle(desktop, signal);
    await desktop.stopPrograms();
    restoreStandIn(bundle, desktop.home);
    const saved = withoutLocks(await writer.snapshot(desktop.home), new Set(pathsIn([seed])));
    const dconf = dconfState(stored(), saved, () =>
      applicationsOf(bundle.manifest).flatMap(({ dconf_paths }) => dconf_paths),
    );
    const end = { ...ownedPart(saved, owned_paths), ...dconf, name: 'end', input: input.steps };
    writer.update({
      host: { ...host, other_homes: [desktop.home] },
      checkpoints: [...writer.capture.checkpoints, end],
    });
  });

  if (bundle.recording.resaved.length === 0) return;
  if (plan.seed) await addResave(environment, writer, plan);
  else writer.update({ resaved: capture.resaved.map(copied) });
}

/** The home's own files, with the original's settings where it has none. */
function otherSeed({ manifest, recording }: Bundle, original: Snapshot, whole: Snapshot, home: string): Snapshot {
  const own = ownedPart(whole, manifest.owned_paths);
  const lacking = recording.documents.find(
    (file) => original.files[file] && recording.capture.documents.includes(file) && !own.files[file],
  );
  if (lacking)
    throw new Refusal(
      'bad_seed',
      `The seed ${home} lacks ${lacking}. Give its document the same path as the original's.`,
    );
  const settings = ownedPart(original, statePathsOf(manifest));
  const kept = Object.entries(settings.files).filter(([file]) => !isOwned(recording.documents, file));
  const writable = Object.entries(own.files).map(
    ([file, version]) => [file, { ...version, mode: original.files[file]?.mode ?? version.mode }] as const,
  );
  return {
    ...original,
    files: Object.fromEntries([...kept, ...writable]),
    empty_folders: [...new Set([...settings.empty_folders, ...own.empty_folders])],
  };
}
