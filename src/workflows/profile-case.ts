import fs from 'node:fs';
import path from 'node:path';
import { asProfileName } from '../extend/profiles/first-profile.js';
import { openProfileFolder, type ProfileFolder } from '../extend/profiles/learning/profile-folder.js';
import {
  openSource,
  openSources,
  refuseOtherApplication,
  requireOneEdit,
  type OpenedSource,
  type SourceOptions,
} from '../extend/profiles/learning/sources.js';
import { PROFILE_FILE } from '../extend/profiles/read-profile.js';
import { writeCase, type NewCase } from '../extend/profiles/write-case.js';
import { Refusal, type Environment, type Outcome } from '../kernel/index.js';
import { refuseOccupied } from '../storage/whole-folder.js';

export interface CaseToAdd {
  name: string;
  prompt: string;
  /** Captures of wrong attempts, from the same seed. */
  wrong?: string[];
}

export interface ProfileCaseOptions extends CaseToAdd, Omit<SourceOptions, 'captures'> {
  capture: string;
  /** The profile's folder. */
  output: string;
}

export interface ProfileCaseResult {
  folder: string;
  states: string[];
}

/** Keeps captures as a case of a profile, and learns nothing from them, so that the case can test what was learned. */
export async function addCase(
  environment: Environment,
  options: ProfileCaseOptions,
): Promise<Outcome<ProfileCaseResult>> {
  const { output, capture } = options;
  if (!fs.existsSync(path.join(output, PROFILE_FILE)))
    throw new Refusal('unknown_profile', `${output} holds no ${PROFILE_FILE}. Make one with rea profile new.`);
  const sources = openSources(environment, { ...options, captures: [capture] });
  const profile = openProfileFolder(environment.registry, output, sources[0]!.recording.capture.application);
  for (const source of sources) {
    refuseOtherApplication(profile.whole, source);
    requireOneEdit(source, [sources[0]!], '--resaved');
  }
  const newCase = caseOf(environment, options, profile, sources);
  return { result: { folder: newCase.folder, states: await writeCase(newCase.folder, newCase) }, limitations: [] };
}

export function caseOf(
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
