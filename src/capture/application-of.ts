import path from 'node:path';
import type { AppProfile, Registry } from '../kernel/index.js';
import type { Application } from './capture.js';

/** The application as its profile gives it, started on `documents`. */
export function profiledApplication(profile: AppProfile, documents: readonly string[]): Application {
  const { executable, arguments: words = [], opens_documents = true, environment, first_run_files } = profile.launch;
  return {
    name: profile.name,
    title: profile.title,
    packages: profile.install.packages,
    ...packageSourcesOf(profile),
    version: null,
    launch: {
      executable,
      arguments: [...words, ...(opens_documents ? documents.map((document) => `~/${document}`) : [])],
      environment: environment ?? {},
      first_run_files: first_run_files ?? {},
    },
    window: { class: profile.window_class },
    state_paths: profile.state_paths,
    dconf_paths: profile.dconf_paths ?? [],
  };
}

/** The application as it was recorded, with what its profile has learned since of how to install and start it. */
export function updatedApplication<Recorded extends Application>(
  recorded: Recorded,
  profile: AppProfile | undefined,
): Recorded {
  if (!profile) return recorded;
  const { launch, package_sources, ...rest } = recorded;
  // A package whose version was never seen may have been only a guess from the command's name.
  const seen = recorded.version === null ? [] : recorded.packages;
  return {
    ...rest,
    packages: [...new Set([...seen, ...profile.install.packages])],
    ...packageSourcesOf(profile),
    launch: {
      ...launch,
      environment: { ...launch.environment, ...profile.launch.environment },
      first_run_files: { ...launch.first_run_files, ...profile.launch.first_run_files },
    },
  } as Recorded;
}

function packageSourcesOf({ install: { packages, ...sources } }: AppProfile): Pick<Application, 'package_sources'> {
  return Object.keys(sources).length > 0 ? { package_sources: sources } : {};
}

/** The profile of its name, or else an outside one for its program, since a capture may be older than its profile. */
export function profileOf(registry: Registry, { name, launch }: Application): AppProfile | undefined {
  const startsIt = (profile: AppProfile): boolean =>
    !registry.isBuiltIn(profile) && path.basename(profile.launch.executable) === path.basename(launch.executable);
  return registry.find('profile', name) ?? registry.all('profile').find(startsIt);
}

/** All that can be assumed of an application with no profile: its command is also its package and its window class. */
export function assumedProfile(command: string, statePaths: string[]): AppProfile {
  const name = path.basename(command);
  return {
    name,
    title: name,
    install: { packages: [name.toLowerCase()] },
    launch: { executable: command },
    window_class: name,
    state_paths: statePaths,
  };
}
