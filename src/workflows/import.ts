import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { assumedProfile, profiledApplication } from '../capture/application-of.js';
import { CaptureWriter } from '../capture/capture-writer.js';
import {
  changedPaths,
  pathsIn,
  snapshotsOf,
  versionOf,
  type Capture,
  type Host,
  type Snapshot,
} from '../capture/capture.js';
import { dconfState, guessDconfPaths } from '../capture/dconf-state.js';
import { guessDocuments, visibleAmong } from '../capture/guess-documents.js';
import { isHomePath } from '../storage/home-paths.js';
import { isOwned, ownedPaths } from '../capture/owned-paths.js';
import { guessStatePaths, mainFile, roleOf, type Role } from '../capture/roles.js';
import { userName } from '../capture/user-name.js';
import { isAtOrUnder } from '../grade/documents/memory-home.js';
import { Refusal, type AppProfile, type Environment, type Outcome } from '../kernel/index.js';
import { writeWholeFolder } from '../storage/whole-folder.js';

export interface ImportOptions {
  /** The folder to write. */
  capture: string;
  /** The home before the edit. */
  seed: string;
  /** The home after it. */
  end: string;
  /** A profile's name, or else the application's command. */
  app: string;
  /** Paths under the home. By default, the visible files that changed. */
  documents?: string[];
  /** Homes with other right solutions. */
  also?: string[];
  /** Homes in which the seed was opened and saved with no edit. */
  resaved?: string[];
}

export interface ImportResult {
  capture: string;
  application: string;
  checkpoints: string[];
  documents: string[];
  owned_paths: string[];
  changed: { path: string; role: Role }[];
  also: number;
  resaved: number;
}

/** Makes a capture from saved home folders. */
export async function importCapture({ registry }: Environment, options: ImportOptions): Promise<Outcome<ImportResult>> {
  const { also = [], resaved = [] } = options;
  const homes = [options.seed, options.end, ...also, ...resaved].map((home) => realHome(home, options.capture));
  const named = [...new Set(options.documents?.map((document) => underHome(document, homes)))];
  if (options.app.trim() === '') throw new Refusal('usage', "--app is empty. Give a profile's name or a command.");
  const known = registry.find('profile', options.app) ?? registry.find('profile', options.app.toLowerCase());

  return writeWholeFolder(options.capture, async (staging) => {
    const application = profiledApplication(known ?? assumedProfile(options.app, []), []);
    const writer = new CaptureWriter(staging, { application, host: thisHost(homes) });
    const [seed, end] = [await writer.snapshot(options.seed), await writer.snapshot(options.end)];
    const profile = known ?? assumedProfile(options.app, guessStatePaths([application.name], pathsIn([seed, end])));
    const facts = { application: profiledApplication(profile, []), documents: [], held_open: [] };
    const documents = named.length > 0 ? named : guessDocuments(facts, seed, end);
    const dconfOf = (snapshot: Snapshot): Partial<Snapshot> =>
      dconfState(
        { ...writer.capture, folder: staging },
        snapshot,
        (keys) => profile.dconf_paths ?? guessDconfPaths([profile.name.toLowerCase()], keys),
      );
    writer.update({
      application: profiledApplication(profile, documentsToOpen(profile, documents, seed)),
      documents,
      checkpoints: [
        { name: 'baseline', ...seed, ...dconfOf(seed) },
        { name: 'end', ...end, ...dconfOf(end) },
      ],
      also: await snapshots(writer, also),
      resaved: await snapshots(writer, resaved),
    });
    const { capture } = writer;
    refuseUnknownDocuments(capture);
    const changed = changedPaths(seed, end).map((file) => ({ path: file, role: roleOf(capture, file) }));
    const result = {
      capture: options.capture,
      application: profile.name,
      checkpoints: capture.checkpoints.map(({ name }) => name),
      documents,
      owned_paths: ownedPaths(capture),
      changed,
      also: also.length,
      resaved: resaved.length,
    };
    const limitations = [...limitationsOf(capture, result), ...missingOriginal(capture, seed, result)];
    return { result, limitations: [...(known ? [] : [noProfile(options.app)]), ...limitations] };
  });
}

async function snapshots(writer: CaptureWriter, homes: string[]): Promise<Snapshot[]> {
  const taken: Snapshot[] = [];
  for (const home of homes) taken.push(await writer.snapshot(home));
  return taken;
}

function realHome(home: string, capture: string): string {
  if (!fs.existsSync(home) || !fs.statSync(home).isDirectory()) {
    const cause = fs.existsSync(home) ? 'is not a folder' : 'does not exist';
    throw new Refusal('not_a_home', `${home} ${cause}. Name the home folder that holds the saved files.`);
  }
  const real = fs.realpathSync(home);
  if ([real, path.resolve(home)].some((folder) => isAtOrUnder(folder, path.resolve(capture))))
    throw new Refusal('output_inside_input', `${capture} lies inside the home ${home}. Write the capture elsewhere.`);
  return real;
}

/** Takes `./a`, `~/a` and a full path into one of the homes as `a`. */
function underHome(document: string, homes: string[]): string {
  const home = homes.find((one) => document.startsWith(`${one}/`));
  const relative = home ? document.slice(home.length + 1) : document.replace(/^~\//, '');
  const normal = path.posix.normalize(relative).replace(/\/$/, '');
  if (isHomePath(normal)) return normal;
  throw new Refusal(
    'bad_document_path',
    `--document ${document} is not under the home. Give its path from the home, such as Documents/todo.txt.`,
  );
}

/** The saved homes are often copies of the user's own, whose path their files then hold. */
function thisHost([home = '', ...others]: string[]): Host {
  const own = os.homedir() === '/root' ? [] : [os.homedir()];
  return { name: os.hostname(), user: userName(), home, other_homes: [...new Set([...others, ...own])] };
}

/** An application finds the files in its own folders by itself. */
function documentsToOpen(profile: AppProfile, documents: string[], seed: Snapshot): string[] {
  const files = documents.map((document) => (versionOf(seed, mainFile(document)) ? mainFile(document) : document));
  return [...new Set(files)].filter((file) => versionOf(seed, file) && !isOwned(profile.state_paths, file));
}

function refuseUnknownDocuments(capture: Capture): void {
  const states = snapshotsOf(capture);
  const files = pathsIn(states);
  const present = [...files, ...states.flatMap(({ empty_folders }) => empty_folders)];
  for (const document of capture.documents) {
    if (present.some((file) => isAtOrUnder(document, file) || file === mainFile(document))) continue;
    const skipped = states
      .flatMap((state) => Object.entries(state.skipped ?? {}))
      .find(([file]) => isAtOrUnder(file, document));
    if (skipped)
      throw new Refusal(
        'unreadable_document',
        `${skipped[0]} can't be recorded: ${skipped[1].cause}. Put the file itself there.`,
      );
    const name = path.basename(document).toLowerCase();
    const like = files.find((file) => path.basename(file).toLowerCase() === name);
    const advice = like ? `Did you mean ${like}?` : 'Give its path from the home, such as Documents/todo.txt.';
    throw new Refusal('unknown_document', `None of the homes holds the document ${document}. ${advice}`);
  }
}

function noProfile(app: string): string {
  return `No profile is named "${app}", so it is taken as the application's command and Debian package. \`rea profile list\` names the profiles.`;
}

function limitationsOf(capture: Capture, { changed, documents, owned_paths }: ImportResult): string[] {
  const skipped = new Map(snapshotsOf(capture).flatMap((state) => Object.entries(state.skipped ?? {})));
  const limitations = [...skipped]
    .filter(([file]) => !file.startsWith('.') || isOwned(owned_paths, file))
    .map(([file, { cause }]) => `${file} was not recorded: ${cause}.`);
  if (changed.length === 0) limitations.push('No file differs between the seed and the end. Was the edit saved?');
  else if (documents.length === 0 && !changed.some(({ role }) => role === 'application_state'))
    limitations.push("No changed file looks like a document or the application's own. Name one with --document.");
  return limitations;
}

function missingOriginal(capture: Capture, seed: Snapshot, { documents, owned_paths }: ImportResult): string[] {
  const files = pathsIn([seed]);
  if (documents.length === 0 || files.some((file) => roleOf(capture, file) === 'document')) return [];
  const [outside] = visibleAmong(capture, files).filter((file) => !isOwned(owned_paths, file));
  if (outside === undefined) return [];
  return [
    `Every document is new, and a bundle would leave out files such as ${outside}. If the edit started from one, import again with a --document for it and for each new file.`,
  ];
}
