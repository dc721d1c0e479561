import fs from 'node:fs';
import path from 'node:path';
import { CAPTURE_FOLDER } from '../bundle/manifest.js';
import { chooseCheckpoints } from '../capture/choose-checkpoints.js';
import { openRecording, type CaptureRecording } from '../capture/open-recording.js';
import { snapshotHome } from '../capture/snapshot-home.js';
import { resolveRules } from '../draft/content/resolve-rules.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import { inspectRecording, type CaptureInspection } from '../draft/report/inspection/inspect-capture.js';
import {
  inspectDocument,
  inspectPlainFile,
  type FileInspection,
  type FileViewOptions,
} from '../draft/report/inspection/inspect-file.js';
import { Refusal, type Environment, type Outcome, type RuleBook } from '../kernel/index.js';
import { nearestName } from '../toolkit/text/nearest-name.js';
import { asReadBy } from '../capture/recording.js';

export interface InspectOptions extends FileViewOptions {
  /** A capture, a bundle, or any file. */
  path: string;
  /** In a capture: shows this one file, by its path under the home. */
  file?: string;
  /** The checkpoint at which to show `file`. By default the last. */
  checkpoint?: string;
  /** For a plain file: the profile whose rules make the content view. By default the first whose rules fit the file. */
  app?: string;
  noProfiles?: boolean;
}

export type Inspection = CaptureInspection | FileInspection;

/** Shows a capture's files, roles, versions and changes, or one file's view with the pointers that checks take. */
export async function inspect(environment: Environment, options: InspectOptions): Promise<Outcome<Inspection>> {
  if (!fs.existsSync(options.path))
    throw new Refusal('not_found', `${options.path} does not exist. Name a capture, a bundle or a file.`);
  const isFolder = fs.statSync(options.path).isDirectory();
  refuseIdleOptions(options, isFolder);
  const result = await (isFolder
    ? inspectFolder(environment, options)
    : inspectPlainFile(environment, options.path, options));
  return { result, limitations: [] };
}

function refuseIdleOptions({ file, checkpoint, app, find, limit }: InspectOptions, isFolder: boolean): void {
  const cause = isFolder
    ? (app !== undefined && '--app is for a plain file, since a capture names its application.') ||
      (file === undefined &&
        (checkpoint ?? find ?? limit) !== undefined &&
        'In a capture, --checkpoint, --find and --limit need --file.')
    : (file ?? checkpoint) !== undefined && '--file and --checkpoint are for a capture, and this is a plain file.';
  if (cause) throw new Refusal('usage', cause);
}

async function inspectFolder(environment: Environment, options: InspectOptions): Promise<Inspection> {
  const { view = 'raw', file, noProfiles } = options;
  const inBundle = path.join(options.path, CAPTURE_FOLDER);
  const recording = openRecording(environment, fs.existsSync(inBundle) ? inBundle : options.path, { noProfiles });
  const rules = view === 'content' ? await resolveRules(environment, recording) : recording.seed.rules;
  if (file === undefined) return inspectRecording(environment, recording, view, rules);
  const documents = documentsWith(environment, recording, file, options.checkpoint, rules);
  const profile = view === 'content' ? (asReadBy(recording, file).profile?.name ?? null) : null;
  return { ...(await inspectDocument(environment.registry, documents, file, options)), profile };
}

function documentsWith(
  environment: Environment,
  { capture, traces }: CaptureRecording,
  file: string,
  checkpoint: string | undefined,
  rules: RuleBook,
): HomeDocuments {
  const { end } = chooseCheckpoints(capture, { endCheckpoint: checkpoint });
  const files = Object.keys(end.files);
  if (files.includes(file))
    return new HomeDocuments(environment, snapshotHome(capture, end, environment.limits, traces), rules);
  const like = nearestName(file, files) ?? files.find((known) => known.endsWith(`/${file}`));
  const advice = like ? `Did you mean ${like}?` : 'Leave out --file to list the files.';
  throw new Refusal('unknown_file', `The checkpoint "${end.name}" has no file ${file}. ${advice}`);
}
