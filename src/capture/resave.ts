// The application's own save of a seed that nobody edited, which shows what saving alone changes.
import fs from 'node:fs';
import path from 'node:path';
import { requireDesktop, withDesktop, type Desktop } from '../desktop/desktop.js';
import { scanHome } from '../desktop/home-scan.js';
import { asLiveError, type LiveOptions } from '../desktop/live-options.js';
import { requireApplication } from '../desktop/running-application.js';
import { saveUnedited } from '../desktop/save-unedited.js';
import type { Environment, Outcome } from '../kernel/index.js';
import { profileOf } from './application-of.js';
import type { CaptureWriter } from './capture-writer.js';
import { applicationsOf, pathsIn, versionOf, type Application, type Snapshot, type StoredCapture } from './capture.js';
import { isOwned } from './owned-paths.js';
import { readContent } from './read-capture.js';
import { isLock } from './recorder/locks.js';
import { relocateSettings } from './relocated-settings.js';

const OWNER_READS_AND_WRITES = 0o600;

type Options = Pick<LiveOptions, 'windowTimeoutSeconds' | 'signal'>;

/** Adds a resave of the first checkpoint to a capture that is being written. Returns what its author should know. */
export async function addResave(environment: Environment, writer: CaptureWriter, options: Options): Promise<string[]> {
  const { capture } = writer;
  const seed = capture.checkpoints[0] as Snapshot;
  const outcome = await resaveSeed(environment, { ...capture, folder: writer.folder }, options, async (home) => {
    const { host, resaved } = capture;
    writer.update({
      host: host && { ...host, other_homes: [...(host.other_homes ?? []), home] },
      resaved: [...resaved, laidOver(seed, await writer.snapshot(home), pathsIn(capture.checkpoints))],
    });
  });
  return outcome.limitations;
}

/**
 * Has each application save its documents of the capture's first checkpoint, on a display and in a home of their own,
 * and lends that home to `use`. With no document to save, `use` is not called.
 */
export async function resaveSeed<Result>(
  environment: Environment,
  capture: StoredCapture,
  options: Options,
  use: (home: string) => Promise<Result>,
): Promise<Outcome<Result | undefined>> {
  const seed = capture.checkpoints[0] as Snapshot;
  const saves = applicationsOf(capture).flatMap((application) => {
    const profile = profileOf(environment.registry, application);
    const documents = documentsOf(capture, application, profile?.launch.opens_documents ?? true);
    return documents.map((document) => ({
      document,
      application: openingOnly(application, document, documents),
      profile,
    }));
  });
  if (saves.length === 0) return { result: undefined, limitations: [] };
  for (const { application } of saves) requireApplication(application);
  await requireDesktop(true);
  return withDesktop(async (desktop) => {
    lay(capture, seed, desktop.home);
    const pointBack = relocateSettings(desktop.home, capture.host);
    const limitations: string[] = [];
    for (const { document, application, profile } of saves) {
      environment.progress(`Saving ${document} with no edit, in ${application.title}.`);
      const wrote = await saveUnedited(desktop, application, profile?.resave ?? {}, document, options);
      if (!wrote) limitations.push(`${application.title} writes nothing when ${document} is saved with no edit.`);
      removeLocks(desktop, seed);
    }
    pointBack();
    return { result: await use(desktop.home), limitations };
  }).catch((error: unknown) => {
    throw asLiveError(error, options.signal);
  });
}

/** What it is started on, and its other documents in the seed. One that finds its own files starts once, for them all. */
function documentsOf(capture: StoredCapture, application: Application, opensDocuments: boolean): string[] {
  const files = pathsIn(capture.checkpoints.slice(0, 1));
  const isInSeed = (named: string): boolean => files.some((file) => isOwned([named], file));
  if (!opensDocuments) return application.state_paths.filter(isInSeed).slice(-1);
  const opened = application.launch.arguments.flatMap((word) => (word.startsWith('~/') ? [word.slice(2)] : []));
  const others = capture.other_applications ?? [];
  const ownerOf = (file: string): Application =>
    others.find((one) => one.documents.includes(file)) ?? capture.application;
  const further = capture.documents.filter(
    (file) =>
      files.includes(file) && ownerOf(file) === application && !isOwned([...opened, ...application.state_paths], file),
  );
  return [...opened.filter(isInSeed), ...further];
}

function openingOnly(application: Application, document: string, documents: string[]): Application {
  const { launch } = application;
  const own = `~/${document}`;
  const words = launch.arguments.filter((word) => word === own || !documents.some((one) => word === `~/${one}`));
  const isFound = words.includes(own) || isOwned(application.state_paths, document);
  return { ...application, launch: { ...launch, arguments: isFound ? words : [...words, own] } };
}

/** Writes a snapshot's files into a folder. */
export function lay(capture: StoredCapture, seed: Snapshot, home: string): void {
  for (const folder of seed.empty_folders) fs.mkdirSync(path.join(home, folder), { recursive: true });
  for (const [file, version] of Object.entries(seed.files)) {
    fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
    const mode = version.mode | OWNER_READS_AND_WRITES;
    fs.writeFileSync(path.join(home, file), readContent(capture, file, version), { mode });
  }
}

function removeLocks({ home }: Desktop, seed: Snapshot): void {
  for (const file of scanHome(home).files.keys())
    if (isLock(file) && !versionOf(seed, file)) fs.rmSync(path.join(home, file));
}

/** The seed with what saving changed, but without the hidden files that only a first start makes. */
function laidOver(seed: Snapshot, saved: Snapshot, recorded: string[]): Snapshot {
  const known = new Set(recorded);
  const files = Object.entries(saved.files)
    .filter(([file]) => !file.startsWith('.') || known.has(file))
    .map(([file, version]) => [file, { ...version, mode: versionOf(seed, file)?.mode ?? version.mode }] as const);
  const { name, input, ...state } = seed as Snapshot & { name?: string; input?: unknown };
  const stillEmpty = seed.empty_folders.filter((folder) => !files.some(([file]) => isOwned([folder], file)));
  return { ...state, files: Object.fromEntries(files), empty_folders: stillEmpty };
}
