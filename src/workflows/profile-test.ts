import fs from 'node:fs';
import path from 'node:path';
import { Refusal, type AppProfile, type Environment, type Outcome, type Registry } from '../kernel/index.js';
import { BUILT_IN_PROFILES } from '../extend/profiles/built-in-profiles.js';
import { CASE_FILE, findCases, readCase } from '../extend/profiles/cases.js';
import { gradeCase, type CaseOptions, type GradedCase } from './shared/grade-case.js';
import { PROFILE_FILE, readProfile } from '../extend/profiles/read-profile.js';
import { suggestName } from '../toolkit/text/nearest-name.js';

export interface ProfileTestOptions extends CaseOptions {
  /** A profile's name, a profile's folder, or a folder of cases. By default every built-in profile. */
  profile?: string;
}

export interface Tally {
  good: number;
  total: number;
}

export interface ProfileTestResult {
  /** Every case has a valid task that grades every state as it is labelled. */
  passed: boolean;
  valid: Tally;
  right_accepted: Tally;
  wrong_rejected: Tally;
  cases: GradedCase[];
}

/** Grades a profile's cases with their unedited drafts. */
export async function testProfile(
  environment: Environment,
  options: ProfileTestOptions = {},
): Promise<Outcome<ProfileTestResult>> {
  const folder = folderOf(environment.registry, options.profile);
  const own = profileIn(environment.registry, folder);
  const recorded = findCases(folder).map(readCase);
  if (recorded.length === 0) throw noCases(folder);
  const quiet = { ...environment, registry: withProfile(environment.registry, own), progress: () => undefined };
  const cases: GradedCase[] = [];
  for (const [index, one] of recorded.entries()) {
    environment.progress(`Grading ${one.name} (${index + 1} of ${recorded.length})`);
    cases.push(await gradeCase(quiet, one, options));
  }
  const states = cases.flatMap((one) => one.states);
  const tallies = {
    valid: tally(cases.map(({ error }) => error === undefined)),
    right_accepted: tally(states.filter(({ right }) => right).map(({ passed }) => passed === true)),
    wrong_rejected: tally(states.filter(({ right }) => !right).map(({ passed }) => passed === false)),
  };
  const unprofiled = new Set(recorded.map(({ app }) => app).filter((app) => !quiet.registry.find('profile', app)));
  return {
    result: { passed: Object.values(tallies).every(({ good, total }) => good === total), ...tallies, cases },
    limitations: [...unprofiled].map((app) => `No profile is named "${app}", so its cases were drafted without one.`),
  };
}

function tally(marks: boolean[]): Tally {
  return { good: marks.filter(Boolean).length, total: marks.length };
}

/** A bare word is a folder only where that holds a profile or no profile has the name. */
function folderOf(registry: Registry, given: string | undefined): string {
  if (given === undefined) return BUILT_IN_PROFILES;
  const named = fs.existsSync(path.join(given, PROFILE_FILE)) ? undefined : registry.find('profile', given);
  if (named) return registry.originOf(named)?.path ?? path.join(BUILT_IN_PROFILES, given);
  if (fs.existsSync(given) && fs.statSync(given).isDirectory()) return given;
  const advice = suggestName(
    given,
    registry.all('profile').map(({ name }) => name),
  );
  throw new Refusal('unknown_profile', `"${given}" is neither a profile's name nor a folder. ${advice}`);
}

/** The folder's profile, unless it is loaded already. */
function profileIn(registry: Registry, folder: string): AppProfile | undefined {
  const profiles = registry.all('profile');
  const isLoaded = profiles.some((profile) => registry.originOf(profile)?.path === path.resolve(folder));
  return isLoaded || !fs.existsSync(path.join(folder, PROFILE_FILE)) ? undefined : readProfile(folder, profiles);
}

function noCases(folder: string): Refusal {
  const advice = folder.startsWith(BUILT_IN_PROFILES)
    ? "The built-in profiles' cases are in rea's repository, not in its package: run this in a clone, or name a folder of cases."
    : `Put each in a folder under cases/, with its ${CASE_FILE} and a home folder for each state.`;
  return new Refusal('no_cases', `${folder} holds no cases. ${advice}`);
}

export function withProfile(registry: Registry, profile: AppProfile | undefined): Registry {
  if (!profile) return registry;
  const profiles = [profile, ...registry.all('profile').filter(({ name }) => name !== profile.name)];
  const all = ((kind) => (kind === 'profile' ? profiles : registry.all(kind))) as Registry['all'];
  return { ...registry, all, find: (kind, name) => all(kind).find((plugin) => plugin.name === name) };
}
