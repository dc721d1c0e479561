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
  /** `built-in`, or the folder that it was loaded from. */
  source: string;
  /** For an outside profile, the flag or the `.rearc` that named it. */
  named_by: string | null;
}

export interface ProfileListResult {
  profiles: ListedProfile[];
}

/** The applications that rea has a profile for, by name. */
export function listProfiles({ registry }: Environment): Promise<Outcome<ProfileListResult>> {
  const profiles = registry.all('profile').map((profile) => {
    const { name, title, launch, install, window_class, state_paths, documents = [] } = profile;
    const origin = registry.originOf(profile);
    return {
      name,
      title,
      executable: launch.executable,
      packages: install.packages,
      window_class,
      state_paths,
      rules: documents.flatMap(({ rules }) => rules).length,
      source: origin?.path ?? (registry.isBuiltIn(profile) ? 'built-in' : 'the calling program'),
      named_by: origin?.namedBy ?? null,
    };
  });
  return Promise.resolve({
    result: { profiles: profiles.sort((a, b) => (a.name < b.name ? -1 : 1)) },
    limitations: [],
  });
}
