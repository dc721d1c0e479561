import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { assumedProfile, profiledApplication } from '../capture/application-of.js';
import { addressed, opens, refuseRepeated, shareOut } from '../capture/assign-documents.js';
import { CaptureWriter } from '../capture/capture-writer.js';
import {
  changedPaths,
  pathsIn,
  snapshotsOf,
  type Application,
  type Applications,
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
import type { LiveOptions } from '../desktop/live-options.js';

export interface ImportOptions extends Pick<LiveOptions, 'windowTimeoutSeconds' | 'signal'> {
  /** The folder to write. */
  capture: string;
  /** The home before the edit. */
  seed: string;
  /** The home after it. */
  end: string;
  /** A profile's name, or else the application's command. Several make one task over them all. */
  app: string | string[];
  /** Paths under the home, or `APP=PATH`. By default, the visible files that changed. */
  documents?: string[];
  /** Homes with other right solutions. */
  also?: string[];
  /** Homes in which the seed was opened and saved with no edit. */
  resaved?: string[];
  /** Has the application make such a home now. */
  resave?: boolean;
}

export interface ImportResult {
  capture: string;
  application: string;
  /** In a task over several applications, those after the first. */
  other_applications?: string[];
  checkpoints: string[];
  documents: string[];
  owned_paths: string[];
  changed: { path: string; role: Role }[];
  also: number;
  resaved: number;
}

/** Makes a capture from saved home folders. */
export async function importCapture(environment: Environment, options: ImportOptions): Promise<Outcome<ImportResult>> {
  const { registry } = environment;
  const { also = [], resaved = [] } = options;
  const homes = [options.seed, options.end, ...also, ...resaved].map((home) => realHome(home, options.capture));
  const apps = [options.app].flat();
  if (apps.length === 0 || apps.some((app) => app.trim() === ''))
    throw new Refusal('usage', "--app is empty. Give a profile's name or a command.");
  const known = (app: string): AppProfile | undefined =>
    registry.find('profile', app) ?? registry.find('profile', app.toLowerCase());
  const unseen = apps.map((app) => known(app) ?? assumedProfile(app, []));
  refuseRepeated(unseen);
  const named = [...new Set(options.documents)]
    .map((document) => addressed(unseen, document))
    .map(({ to, word }) => ({ to, word: underHome(word, homes) }));

  return writeWholeFolder(options.capture, async (staging) => {
    const writer = new CaptureWriter(staging, { ...applicationsFor(unseen, [], []), host: thisHost(homes) });
    const [seed, end] = [await writer.snapshot(options.seed), await writer.snapshot(options.end)];
    const profiles = apps.map(
      (app) => known(app) ?? assumedProfile(app, guessStatePaths([path.basename(app)], pathsIn([seed, end]))),
    );
    const shares = documentsFor(profiles, named, seed, end);
    const documents = [...new Set(shares.flat())];
    const dconfOf = (snapshot: Snapshot): Partial<Snapshot> =>
      dconfState({ ...writer.capture, folder: staging }, snapshot, (keys) =>
        profiles.flatMap(({ name, dconf_paths }) => dconf_paths ?? guessDconfPaths([name.toLowerCase()], keys)),
      );
    writer.update({
      ...applicationsFor(profiles, shares, pathsIn([seed])),
      documents,
      checkpoints: [
        { name: 'baseline', ...seed, ...dconfOf(seed) },
        { name: 'end', ...end, ...dconfOf(end) },
      ],
      also: await snapshots(writer, also),
      resaved: await snapshots(writer, resaved),
    });
    refuseUnknownDocuments(writer.capture);
    const ofResave = options.resave ? await resave(environment, writer, options) : [];
    const { capture } = writer;
    const changed = changedPaths(seed, end).map((file) => ({ path: file, role: roleOf(capture, file) }));
    const result = {
      capture: options.capture,
      application: capture.application.name,
      ...(capture.other_applications && { other_applications: capture.other_applications.map(({ name }) => name) }),
      checkpoints: capture.checkpoints.map(({ name }) => name),
      documents,
      owned_paths: ownedPaths(capture),
      changed,
      also: also.length,
      resaved: capture.resaved.length,
    };
    const limitations = [...limitationsOf(capture, result), ...missingOriginal(capture, seed, result)];
    return { result, limitations: [...apps.filter((app) => !known(app)).map(noProfile), ...limitations, ...ofResave] };
  });
}

async function resave(environment: Environment, writer: CaptureWriter, options: ImportOptions): Promise<string[]> {
  const before = writer.capture.resaved.length;
  const limitations = await (await import('../capture/resave.js')).addResave(environment, writer, options);
  return writer.capture.resaved.length > before ? limitations : ['The seed holds no document for --resave to save.'];
}

/** Each application's documents. By default one whose files did not change is a source, and gets those that it opens. */
function documentsFor(
  profiles: AppProfile[],
  named: { to?: number; word: string }[],
  seed: Snapshot,
  end: Snapshot,
): string[][] {
  if (named.length > 0) return shareOut(profiles, named).map((share) => [...new Set(share)]);
  const facts = { ...applicationsFor(profiles, [], []), documents: [], held_open: [] };
  const guessed = guessDocuments(facts, seed, end);
  const unchanged =
    profiles.length > 1 ? visibleAmong(facts, pathsIn([seed])).filter((file) => !guessed.includes(file)) : [];
  return shareOut(
    profiles,
    guessed.map((word) => ({ word })),
  ).map((share, index) =>
    share.length > 0 ? share : unchanged.filter((file) => opens(profiles[index] as AppProfile, file)),
  );
}

function applicationsFor(profiles: AppProfile[], shares: string[][], seedFiles: string[]): Applications {
  const [first, ...others] = profiles.map((profile, index) => {
    const documents = shares[index] ?? [];
    return { application: profiledApplication(profile, documentsToOpen(profile, documents, seedFiles)), documents };
  });
  return {
    application: first?.application as Application,
    ...(others.length > 0 && {
      other_applications: others.map(({ application, documents }) => ({ ...application, documents })),
    }),
  };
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
function documentsToOpen(profile: AppProfile, documents: string[], seedFiles: string[]): string[] {
  const files = documents.map((document) => (seedFiles.includes(mainFile(document)) ? mainFile(document) : document));
  return [...new Set(files)].filter((file) => seedFiles.includes(file) && !isOwned(profile.state_paths, file));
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
