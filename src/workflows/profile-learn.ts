import os from 'node:os';
import path from 'node:path';
import { pathsIn, snapshotsOf, type Capture } from '../capture/capture.js';
import { outermost } from '../capture/owned-paths.js';
import { guessStatePaths } from '../capture/roles.js';
import { Refusal, type AppProfile, type ContentRule, type Environment, type Outcome } from '../kernel/index.js';
import { learnDocuments } from '../extend/profiles/learning/learn-documents.js';
import type { Omission } from '../extend/profiles/learning/learn-scope.js';
import { lessonsOf, type Lesson } from '../extend/profiles/learning/lessons.js';
import {
  openProfileFolder,
  saveProfileFolder,
  type ProfileFolder,
} from '../extend/profiles/learning/profile-folder.js';
import {
  openSources,
  refuseOtherApplication,
  type OpenedSource,
  type SourceOptions,
} from '../extend/profiles/learning/sources.js';
import { readProfile, type ProfileFile } from '../extend/profiles/read-profile.js';
import { writeCase, type NewCase } from '../extend/profiles/write-case.js';
import { withStaging } from '../storage/whole-folder.js';
import { readCase } from '../extend/profiles/cases.js';
import { caseOf, type CaseToAdd } from './profile-case.js';
import { withProfile } from './profile-test.js';
import { gatherSaves, type GatherOptions } from './shared/gather-saves.js';
import { gradeCase, type GradedCase } from './shared/grade-case.js';

export type { CaseToAdd };

/** Stands in for the request of a capture that is kept as no case. */
const ANY_EDIT = 'Make the recorded edit, and save.';

export interface ProfileLearnOptions extends SourceOptions, GatherOptions {
  /** Has the application save each seed with no edit, and make each recorded edit again. */
  gather?: boolean;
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
  /** The profile's other fields that it wrote, with their new values. */
  changed: Pick<ProfileFile, 'state_paths' | 'dconf_paths'>;
  /** How the profile now grades the saves that it learned from, for each capture of an edit. */
  tested: GradedCase[];
}

/** Writes what captures show into a profile's folder, and keeps what a person edited there. */
export function learnProfile(
  environment: Environment,
  options: ProfileLearnOptions,
): Promise<Outcome<ProfileLearnResult>> {
  return withStaging(os.tmpdir(), (scratch) => learnWithin(environment, options, scratch));
}

async function learnWithin(
  environment: Environment,
  options: ProfileLearnOptions,
  scratch: string,
): Promise<Outcome<ProfileLearnResult>> {
  const { registry } = environment;
  const sources = openSources(environment, options);
  const captures = sources.map(({ recording }) => recording.capture);
  if (!captures[0]) throw new Refusal('usage', 'Name at least one capture to learn from.');
  const profile = openProfileFolder(registry, options.output, captures[0].application);
  for (const source of sources) refuseOtherApplication(profile.whole, source);
  const newCase = options.case && caseOf(environment, options.case, profile, sources);

  const notes: string[] = [];
  for (const [index, source] of sources.entries()) {
    if (!options.gather || !source.holdsEdit) continue;
    const gathered = await gatherSaves(environment, source, scratch, options);
    sources[index] = gathered.result;
    notes.push(...gathered.limitations);
  }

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
  const folders = ownFolders(profile, captures);
  const file = { ...profile.file, ...folders, ...(documents.length > 0 && { documents }) };
  await saveProfileFolder({ ...profile, file, written });
  const result = {
    folder: options.output,
    name: profile.whole.name,
    rules: documents.flatMap(({ rules }) => rules).length,
    added,
    withdrawn,
    left_out: leftOut,
    case: newCase ? { folder: newCase.folder, states: await writeCase(newCase.folder, newCase) } : null,
    changed: Object.fromEntries(
      Object.entries(folders).filter(([, paths]) => Array.isArray(paths) && paths.length > 0),
    ),
    tested: await testOnSources(environment, profile, sources, newCase, scratch),
  };
  return { result, limitations: [...notes, ...shortfalls, ...limitationsOf(environment, profile, lessons)] };
}

async function testOnSources(
  environment: Environment,
  { folder, whole }: ProfileFolder,
  sources: OpenedSource[],
  given: NewCase | undefined,
  scratch: string,
): Promise<GradedCase[]> {
  const isItself = (one: AppProfile): boolean => environment.registry.originOf(one)?.path === path.resolve(folder);
  const loaded = environment.registry.all('profile');
  const bases = [...loaded.filter((one) => !isItself(one)), ...loaded.filter(isItself)];
  const registry = withProfile(environment.registry, readProfile(folder, bases));
  const tested: GradedCase[] = [];
  for (const { name, recording } of sources.filter(({ holdsEdit }) => holdsEdit)) {
    environment.progress(`Testing on ${name}`);
    const place = path.join(scratch, `case-${tested.length}`);
    await writeCase(place, { prompt: ANY_EDIT, wrong: [], ...given, app: whole.name, recording });
    const graded = await gradeCase({ ...environment, registry, progress: () => undefined }, readCase(place), {});
    tested.push({ ...graded, name });
  }
  return tested;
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
      'No capture holds a save with no edit, which shows best what is noise. Give --gather, or record one and give it with --resaved.',
    isNew && namesake && registry.isBuiltIn(namesake) && `With --profile, it replaces the built-in "${whole.name}".`,
  ].filter((note) => typeof note === 'string');
}
