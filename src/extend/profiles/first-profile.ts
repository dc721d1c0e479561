import path from 'node:path';
import { assumedProfile } from '../../capture/application-of.js';
import type { Application } from '../../capture/capture.js';
import { packageOf } from '../../desktop/debian-packages.js';
import { findDesktopEntry, readDesktopEntry } from '../../desktop/desktop-entry.js';
import { findProgram } from '../../desktop/programs.js';
import type { AppProfile } from '../../kernel/index.js';

/** A name as a profile may bear it. */
export function asProfileName(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9][a-z0-9._-]*/g) ?? ['application']).join('-');
}

/** How a recorded application installs and starts, without the documents that it was started on. */
export function profileFromCapture(name: string, application: Application): AppProfile {
  const { title, packages, package_sources, launch, window, state_paths, dconf_paths } = application;
  const words = launch.arguments.filter((word) => !word.includes('~/'));
  return {
    name,
    title: (title === application.name && launcherOf(launch.executable)?.name) || title,
    install: { packages: packages.map(asPackageName), ...package_sources },
    launch: {
      executable: launch.executable,
      ...(words.length > 0 && { arguments: words }),
      ...(Object.keys(launch.environment).length > 0 && { environment: launch.environment }),
      ...(Object.keys(launch.first_run_files).length > 0 && { first_run_files: launch.first_run_files }),
    },
    window_class: window.class,
    state_paths,
    ...(dconf_paths.length > 0 && { dconf_paths }),
  };
}

export interface InstalledApplication {
  profile: AppProfile;
  /** What it was taken from; undefined when nothing of that name is installed. */
  source: string | undefined;
}

/** What this machine says of an application: by its desktop entry, or else by its program. */
export async function profileFromMachine(name: string, desktopEntry?: string): Promise<InstalledApplication> {
  const id = desktopEntry ?? findDesktopEntry(name);
  const entry = id === undefined ? undefined : readDesktopEntry(id, []);
  const [executable = name, ...words] = entry?.command ?? [];
  const program = findProgram(executable);
  const owner = program && (await packageOf(program));
  const assumed = assumedProfile(executable, []);
  return {
    profile: {
      ...assumed,
      name,
      title: entry?.name ?? name,
      install: { packages: owner ? [owner] : program ? [] : [asPackageName(name)] },
      launch: { executable, ...(words.length > 0 && { arguments: words }) },
      window_class: entry?.windowClass ?? assumed.window_class,
    },
    source: id ?? program,
  };
}

function launcherOf(executable: string): { name: string | undefined } | undefined {
  const file = findDesktopEntry(path.basename(executable));
  return file === undefined ? undefined : readDesktopEntry(file, []);
}

function asPackageName(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9+.-]+/g, '-');
}
