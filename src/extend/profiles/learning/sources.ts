import path from 'node:path';
import { openRecording, type CaptureRecording } from '../../../capture/open-recording.js';
import type { HomeDocuments } from '../../../grade/documents/home-documents.js';
import { Refusal, type AppProfile, type Environment } from '../../../kernel/index.js';
import { asProfileName } from '../first-profile.js';
import type { Source } from './lessons.js';

/** Folders of captures, by what each one shows. */
export interface SourceOptions {
  /** Each holds an edit. */
  captures: string[];
  /** In each, a document was opened and saved with no edit. */
  resaved?: string[];
  /** Each is a second demonstration of the edit that starts from the same seed. */
  also?: string[];
}

export interface OpenedSource extends Source {
  recording: CaptureRecording;
}

export function openSource(environment: Environment, folder: string): OpenedSource {
  const recording = openRecording(environment, folder, { noProfiles: true });
  return { name: path.basename(path.resolve(folder)), recording, holdsEdit: true };
}

/** A live capture holds one save, so the further ones join the edits that share their seed. */
export function openSources(environment: Environment, options: SourceOptions): OpenedSource[] {
  const open = (folders: string[] = []): OpenedSource[] => folders.map((folder) => openSource(environment, folder));
  const [edits, resaved, also] = [open(options.captures), open(options.resaved), open(options.also)];
  for (const second of also) requireOneEdit(second, edits, '--also');
  const endsFor = (edit: OpenedSource, others: OpenedSource[]): HomeDocuments[] =>
    others.filter((other) => sharesSeed(edit, other)).map(({ recording }) => recording.demonstration);
  const joined = edits.map((edit) => ({
    ...edit,
    recording: {
      ...edit.recording,
      also: [...edit.recording.also, ...endsFor(edit, also)],
      resaved: [...edit.recording.resaved, ...endsFor(edit, resaved)],
    },
  }));
  const alone = resaved
    .filter((one) => !edits.some((edit) => sharesSeed(edit, one)))
    .map(({ name, recording }) => ({
      name,
      recording: { ...recording, resaved: [recording.demonstration] },
      holdsEdit: false,
    }));
  return [...joined, ...alone];
}

export function requireOneEdit(attempt: OpenedSource, edits: OpenedSource[], flag: string): void {
  const matches = edits.filter((edit) => sharesSeed(edit, attempt)).length;
  if (matches === 1) return;
  const advice =
    matches === 0
      ? 'starts from other documents than any of the edits. Record it with the same --from'
      : 'starts from the same documents as several of the edits. Learn from them one at a time';
  throw new Refusal('unmatched_capture', `${flag} ${attempt.name} ${advice}.`);
}

export function refuseOtherApplication({ name, launch }: AppProfile, source: OpenedSource): void {
  const recorded = source.recording.capture.application;
  const sameProgram = path.basename(recorded.launch.executable) === path.basename(launch.executable);
  if (sameProgram || asProfileName(recorded.name) === name) return;
  throw new Refusal(
    'other_application',
    `${source.name} is a capture of ${recorded.name}, but the profile is for ${name}. Give each application a folder of its own.`,
  );
}

function sharesSeed({ recording: one }: OpenedSource, { recording: other }: OpenedSource): boolean {
  return [...one.documents, ...other.documents].every((file) => one.seed.digest(file) === other.seed.digest(file));
}
