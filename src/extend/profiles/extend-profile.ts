import { Refusal, type AppProfile } from '../../kernel/index.js';
import { suggestName } from '../../toolkit/text/nearest-name.js';
import type { ProfileFile } from './read-profile.js';
import { withDefaultsFiles } from './defaults-files.js';

const JOINED_LISTS = [
  'opens',
  'state_paths',
  'dconf_paths',
  'settings',
  'session_files',
  'written_on_exit',
  'noise',
  'documents',
] as const;

/** The profile that a file in `folder` stands for. With `extends`, it adds to the one of that name among `bases`. */
export function completeProfile(folder: string, file: ProfileFile, bases: readonly AppProfile[]): AppProfile {
  const { $schema, extends: baseName, ...own } = withDefaultsFiles(folder, file);
  if (baseName === undefined) return own as AppProfile;
  const base = bases.find(({ name }) => name === baseName);
  if (!base) {
    const advice = suggestName(baseName, [...new Set(bases.map(({ name }) => name))]);
    throw new Refusal(
      'unknown_profile',
      `${folder} extends "${baseName}", but no other profile has that name. ${advice}`,
    );
  }
  const lists = JOINED_LISTS.filter((key) => own[key]).map((key) => [
    key,
    [...new Set([...(base[key] ?? []), ...(own[key] ?? [])])],
  ]);
  const launch = {
    ...base.launch,
    ...own.launch,
    environment: { ...base.launch.environment, ...own.launch?.environment },
    first_run_files: { ...base.launch.first_run_files, ...own.launch?.first_run_files },
  };
  return { ...base, ...own, ...(Object.fromEntries(lists) as Partial<AppProfile>), launch };
}
