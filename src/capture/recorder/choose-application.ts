import fs from 'node:fs';
import path from 'node:path';
import { assumedProfile, profiledApplication } from '../application-of.js';
import { addressed, refuseRepeated, shareOut } from '../assign-documents.js';
import type { Application } from '../capture.js';
import { packageOf } from '../../desktop/debian-packages.js';
import { readDesktopEntry } from '../../desktop/desktop-entry.js';
import { findProgram } from '../../desktop/programs.js';
import { Refusal, type AppProfile, type Registry } from '../../kernel/index.js';

/** What to start: give `executable`, `desktopEntry` or `app`. */
export interface ApplicationChoice {
  executable?: string;
  /** A launcher's id, such as `org.example.Editor`, or its file. */
  desktopEntry?: string;
  /** A profile's name, or several for a task over several applications. By default it is found from the program. */
  app?: string | string[];
  /** A path under the user's home, or under `from`, means the same path under the private home. */
  arguments?: string[];
}

/** All that is known of the applications before they start. */
export async function chooseApplications(registry: Registry, choice: ApplicationChoice): Promise<Application[]> {
  const names = [choice.app ?? []].flat();
  if (names.length < 2) return [await chooseApplication(registry, { ...choice, app: names[0] })];
  if (choice.executable ?? choice.desktopEntry)
    throw new Refusal(
      'usage',
      'Several applications start as their profiles say. Leave out --executable and --desktop-entry.',
    );
  const profiles = names.map((name) => namedProfile(registry, name));
  refuseRepeated(profiles);
  const shares = shareOut(
    profiles,
    (choice.arguments ?? []).map((word) => addressed(profiles, word)),
  );
  return Promise.all(names.map((app, index) => chooseApplication(registry, { app, arguments: shares[index] })));
}

export async function chooseApplication(
  registry: Registry,
  choice: ApplicationChoice & { app?: string },
): Promise<Application> {
  const { executable, desktopEntry, app, arguments: given = [] } = choice;
  if (executable && desktopEntry) throw new Refusal('usage', 'Give --executable or --desktop-entry, not both.');
  const named = app === undefined ? undefined : namedProfile(registry, app);
  const entry = desktopEntry ? readDesktopEntry(desktopEntry, given) : undefined;
  const [command, ...words] = entry?.command ?? [executable ?? named?.launch.executable ?? '', ...given];
  if (!command) throw new Refusal('usage', 'Name the application with --executable, --desktop-entry or --app.');
  if (/\s/.test(command) && !findProgram(command))
    throw new Refusal('usage', `No program is named "${command}". Give each of its arguments with --argument.`);

  const ofProgram = await profileOfProgram(registry, command);
  const profile = named ?? ofProgram;
  const base = profiledApplication(profile ?? assumedProfile(command, []), []);
  // A wrapper script might not understand the profile's arguments.
  const usual = profile === ofProgram ? base.launch.arguments.filter((word) => !words.includes(word)) : [];
  return {
    ...base,
    ...(!profile && { title: entry?.name ?? base.title, packages: command.includes('/') ? [] : base.packages }),
    launch: {
      ...base.launch,
      executable: command.includes('/') ? path.resolve(command) : command,
      arguments: [...usual, ...words],
    },
  };
}

function namedProfile(registry: Registry, name: string): AppProfile {
  const profile = registry.find('profile', name.toLowerCase());
  if (profile) return profile;
  const known = registry.all('profile').map((one) => one.name);
  throw new Refusal(
    'unknown_profile',
    `No profile is named "${name}". Use one of ${known.join(', ')}, or --executable.`,
  );
}

async function profileOfProgram(registry: Registry, command: string): Promise<AppProfile | undefined> {
  const profiles = registry.all('profile');
  const program = findProgram(command);
  const names = [command, ...(program ? [fs.realpathSync(program)] : [])].map((file) => path.basename(file));
  const byName = profiles.find(({ launch }) => names.includes(path.basename(launch.executable)));
  if (byName || !program) return byName;
  const owner = await packageOf(program);
  return profiles.find(({ install }) => owner !== undefined && install.packages.includes(owner));
}
