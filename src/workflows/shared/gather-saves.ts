// What `profile learn` can find out for itself: what the application saves with no edit, and with the same edit again.
import fs from 'node:fs';
import path from 'node:path';
import { applicationsOf } from '../../capture/capture.js';
import type { CaptureRecording } from '../../capture/open-recording.js';
import { recordedInput } from '../../capture/recorded-input.js';
import { relocateSettings } from '../../capture/relocated-settings.js';
import { lay, resaveSeed } from '../../capture/resave.js';
import { requireDesktop, withDesktop } from '../../desktop/desktop.js';
import { asLiveError, type LiveOptions } from '../../desktop/live-options.js';
import { requireApplication, startInTurn } from '../../desktop/running-application.js';
import { settle } from '../../desktop/settling.js';
import type { OpenedSource } from '../../extend/profiles/learning/sources.js';
import { folderHome } from '../../grade/documents/folder-home.js';
import { HomeDocuments } from '../../grade/documents/home-documents.js';
import { ReaError, type Environment, type Outcome } from '../../kernel/index.js';
import { play } from '../../run/solvers/replayed-input.js';

export type GatherOptions = Pick<LiveOptions, 'windowTimeoutSeconds' | 'signal'>;
/** The application's own failures. What the captures show is still worth learning. */
const NOTED = ['resave_failed', 'replay_failed', 'no_window', 'application_crashed'];

type Keep = (home: string) => HomeDocuments;
type Gathered = Outcome<HomeDocuments | undefined>;

/** The source with those two saves added. They lie in `scratch`. One that can't be had is only a note. */
export async function gatherSaves(
  environment: Environment,
  source: OpenedSource,
  scratch: string,
  options: GatherOptions,
): Promise<Outcome<OpenedSource>> {
  const { recording, name } = source;
  const keep: Keep = (home) => copyOf(environment, recording, home, fs.mkdtempSync(path.join(scratch, 'save-')));
  const asNote = (error: unknown): Gathered => {
    if (error instanceof ReaError && NOTED.includes(error.code))
      return { result: undefined, limitations: [error.message] };
    throw asLiveError(error, options.signal);
  };
  const resaved = await resaveSeed(environment, recording.capture, options, (home) =>
    Promise.resolve(keep(home)),
  ).catch(asNote);
  const again = await replayEdit(environment, recording, keep, options).catch(asNote);
  const saves = {
    resaved: [...recording.resaved, ...(resaved.result ? [resaved.result] : [])],
    also: [...recording.also, ...(again.result ? [again.result] : [])],
  };
  return {
    result: { ...source, recording: { ...recording, ...saves } },
    limitations: [...resaved.limitations, ...again.limitations].map((note) => `${name}: ${note}`),
  };
}

async function replayEdit(
  environment: Environment,
  { capture, checkpoints, documents, seed, demonstration }: CaptureRecording,
  keep: Keep,
  options: GatherOptions,
): Promise<Gathered> {
  const input = recordedInput(capture, checkpoints);
  if (!input)
    return { result: undefined, limitations: ['It holds no keys or clicks, so the edit was not made again.'] };
  applicationsOf(capture).forEach(requireApplication);
  await requireDesktop(true);
  environment.progress('Making the same edit again.');
  const saved = await withDesktop(async (desktop) => {
    lay(capture, checkpoints.seed, desktop.home);
    const pointBack = relocateSettings(desktop.home, capture.host);
    await desktop.open({ ...options, virtualDisplay: true }, input.screen);
    await startInTurn(desktop, applicationsOf(capture), options);
    await play(desktop, input.steps, options.signal);
    await settle(desktop, options.signal);
    await desktop.stopPrograms();
    pointBack();
    return keep(desktop.home);
  });
  const unsaved = documents.find(
    (file) => demonstration.digest(file) !== seed.digest(file) && saved.digest(file) === seed.digest(file),
  );
  return unsaved === undefined
    ? { result: saved, limitations: [] }
    : {
        result: undefined,
        limitations: [`Its keys and clicks did not change ${unsaved} again, so that was not used.`],
      };
}

/** Only the files that the capture knows, since a first start makes many others. */
function copyOf(
  environment: Environment,
  { seed, demonstration }: CaptureRecording,
  home: string,
  target: string,
): HomeDocuments {
  for (const file of new Set([...seed.home.list(''), ...demonstration.home.list('')])) {
    if (fs.existsSync(path.join(home, file))) fs.cpSync(path.join(home, file), path.join(target, file));
  }
  return new HomeDocuments(environment, folderHome(target, environment.limits));
}
