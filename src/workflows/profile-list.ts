import type { Environment, Outcome } from '../kernel/index.js';

export interface ListedProfile {
  name: string;
  title: string;
  executable: string;
  packages: string[];
  window_class: string;
  state_paths: string[];
  /** How many content rules it holds. */
  rules: number;
}

export interface ProfileListResult {
  profiles: ListedProfile[];
}

/** The applications that rea has a profile for, by name. */
export function listProfiles({ registry }: Environment): Promise<Outcome<ProfileListResult>> {
  const profiles = registry
    .all('profile')
    .map(({ name, title, launch, install, window_class, state_paths, documents = [] }) => ({
      name,
      title,
      executable: launch.executable,
      packages: install.packages,
      window_class,
      state_paths,
      rules: documents.flatMap(({ rules }) => rules).length,
    }));
  return Promise.resolve({
    result: { profiles: profiles.sort((a, b) => (a.name < b.name ? -1 : 1)) },
    limitations: [],
  });
}
