import path from 'node:path';
import { pathsIn, snapshotsOf, type Capture } from '../capture/capture.js';
import { outermost } from '../capture/owned-paths.js';
import { guessStatePaths } from '../capture/roles.js';
import { Refusal, type AppProfile, type ContentRule, type Environment, type Outcome } from '../kernel/index.js';
import { asProfileName } from '../extend/profiles/first-profile.js';
import { learnDocuments } from '../extend/profiles/learning/learn-documents.js';
import type { Omission } from '../extend/profiles/learning/learn-scope.js';
import { lessonsOf, type Lesson } from '../extend/profiles/learning/lessons.js';
import {
  openProfileFolder,
  saveProfileFolder,
  type ProfileFolder,
} from '../extend/profiles/learning/profile-folder.js';
import {
  openSource,
  openSources,
  requireOneEdit,
  type OpenedSource,
  type SourceOptions,
} from '../extend/profiles/learning/sources.js';
import type { ProfileFile } from '../extend/profiles/read-profile.js';
import { writeCase, type NewCase } from '../extend/profiles/write-case.js';
import { refuseOccupied } from '../storage/whole-folder.js';

export interface CaseToAdd {
  name: string;
  prompt: string;
  /** Captures of wrong attempts, from the same seed. */
  wrong?: string[];
}

export interface ProfileLearnOptions extends SourceOptions {
  /** The profile's folder, new or not. */
  output: string;
  /** Keeps the one capture as a case too. */
  case?: CaseToAdd;
}

export interface ProfileLearnResult {
  folder: string;
  name: string;
  /** How many content rules it now holds. */
  rules: number;
  added: ContentRule[];
  /** Learned earlier, never edited, and refuted by these captures. */
  withdrawn: Omission[];
  left_out: Omission[];
  case: { folder: string; states: string[] } | null;
}

/** Writes what captures show into a profile's folder, and keeps what a person edited there. */
export async function learnProfile(
  environment: Environment,
  options: ProfileLearnOptions,
): Promise<Outcome<ProfileLearnResult>> {
  const { registry } = environment;
  const sources = openSources(environment, options);
  const captures = sources.map(({ recording }) => recording.capture);
  if (!captures[0]) throw new Refusal('usage', 'Name at least one capture to learn from.');
  const profile = openProfileFolder(registry, options.output, captures[0].application);
  for (const source of sources) refuseOtherApplication(profile.whole, source);
  const newCase = options.case && caseOf(environment, options.case, profile, sources);

  const current = profile.file.documents ?? [];
  const lessons: Lesson[] = [];
  for (const source of sources) {
    environment.progress(`Reading ${source.name}`);
    lessons.push(...(await lessonsOf(source, { registry, base: profile.base, current })));
  }
  const { documents, written, added, withdrawn, leftOut, shortfalls } = learnDocuments(
    lessons,
    current,
    profile.written,
  );
  const file = { ...profile.file, ...ownFolders(profile, captures), ...(documents.length > 0 && { documents }) };
  await saveProfileFolder({ ...profile, file, written });
  const result = {
    folder: options.output,
    name: profile.whole.name,
    rules: documents.flatMap(({ rules }) => rules).length,
    added,
    withdrawn,
    left_out: leftOut,
    case: newCase ? { folder: newCase.folder, states: await writeCase(newCase.folder, newCase) } : null,
  };
  return { result, limitations: [...shortfalls, ...limitationsOf(environment, profile, lessons)] };
}

function refuseOtherApplication({ name, launch }: AppProfile, source: OpenedSource): void {
  const recorded = source.recording.capture.application;
  const sameProgram = path.basename(recorded.launch.executable) === path.basename(launch.executable);
  if (sameProgram || asProfileName(recorded.name) === name) return;
  throw new Refusal(
    'other_application',
    `${source.name} is a capture of ${recorded.name}, but the profile is for ${name}. Give each application a folder of its own.`,
  );
}

function caseOf(
  environment: Environment,
  { name, prompt, wrong = [] }: CaseToAdd,
  profile: ProfileFolder,
  sources: OpenedSource[],
): NewCase & { folder: string } {
  const [edit, ...others] = sources.filter(({ holdsEdit }) => holdsEdit);
  if (!edit || others.length > 0) throw new Refusal('usage', 'A case is one edit. With --case, name one capture.');
  if (name !== asProfileName(name))
    throw new Refusal('usage', `A case's name is one lowercase word. Try "${asProfileName(name)}".`);
  if (prompt.trim() === '') throw new Refusal('usage', 'A case needs its request. Give it with --prompt.');
  const folder = path.join(profile.folder, 'cases', name);
  refuseOccupied(folder);
  const attempts = wrong.map((capture) => openSource(environment, capture));
  for (const attempt of attempts) requireOneEdit(attempt, [edit], '--wrong');
  return {
    folder,
    app: profile.whole.name,
    prompt,
    recording: edit.recording,
    wrong: attempts.map((attempt) => [asProfileName(attempt.name), attempt.recording.demonstration]),
  };
}

/** The folders that the captures saw it use. Once it has been learned from, these are a person's to change. */
function ownFolders({ file, whole, isNew, written }: ProfileFolder, captures: Capture[]): ProfileFile {
  if (!isNew && (written.length > 0 || file.state_paths?.length !== 0)) return {};
  const seen = (key: 'state_paths' | 'dconf_paths'): string[] => captures.flatMap((one) => one.application[key]);
  // Under a scaffold that lists none, a capture guesses none.
  const named = guessStatePaths([whole.name], pathsIn(captures.flatMap(snapshotsOf)));
  const dconf = file.dconf_paths ?? [...new Set(seen('dconf_paths'))];
  return {
    state_paths: outermost([...seen('state_paths'), ...named]),
    ...(dconf.length > 0 && { dconf_paths: dconf }),
  };
}

function limitationsOf({ registry }: Environment, { isNew, whole }: ProfileFolder, lessons: Lesson[]): string[] {
  const namesake = registry.find('profile', whole.name);
  return [
    lessons.length === 0 && 'No capture holds a saved file that rea can read, so no rule was learned.',
    lessons.length > 0 &&
      lessons.every(({ saves }) => saves.resaved.length === 0) &&
      'No capture holds a save with no edit, which shows best what is noise. Record one, and give it with --resaved.',
    isNew && namesake && registry.isBuiltIn(namesake) && `With --profile, it replaces the built-in "${whole.name}".`,
  ].filter((note) => typeof note === 'string');
}
