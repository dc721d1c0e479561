import fs from 'node:fs';
import path from 'node:path';
import { readCapture } from '../capture/read-capture.js';
import { Refusal, type AppProfile, type Environment, type Outcome } from '../kernel/index.js';
import { asProfileName, profileFromCapture, profileFromMachine } from '../extend/profiles/first-profile.js';
import { PROFILE_FILE } from '../extend/profiles/read-profile.js';
import { scaffoldFiles } from '../extend/profiles/write-profile.js';
import { writeFiles } from '../storage/file-map.js';
import { writeWholeFolder } from '../storage/whole-folder.js';

export interface ProfileNewOptions {
  name: string;
  /** The profile's folder, or a folder in use to make it in. By default in `apps-profiles`, or else in this one. */
  dir?: string;
  /** A capture to take the application from. */
  capture?: string;
  /** A launcher's id or file. By default the installed one that bears the name. */
  desktopEntry?: string;
}

export interface ProfileNewResult {
  folder: string;
  profile: AppProfile;
  /** The capture, desktop entry or program that it was taken from. */
  source: string | null;
}

/** Scaffolds a profile's folder. */
export async function newProfile(
  { registry }: Environment,
  { name, dir, capture, desktopEntry }: ProfileNewOptions,
): Promise<Outcome<ProfileNewResult>> {
  if (name !== asProfileName(name))
    throw new Refusal('bad_profile_name', `A profile's name is one lowercase word. Try "${asProfileName(name)}".`);
  if (capture !== undefined && desktopEntry !== undefined)
    throw new Refusal('usage', 'Give --capture or --desktop-entry, not both.');
  const { profile, source } =
    capture === undefined
      ? await profileFromMachine(name, desktopEntry)
      : { profile: profileFromCapture(name, readCapture(capture).application), source: capture };
  const folder = folderFor(name, dir);
  await writeWholeFolder(folder, (staging) => writeFiles(staging, scaffoldFiles(folder, profile)));
  const limitations = [
    source === undefined &&
      `No desktop entry or program is named "${name}", so its command, package and window class are guesses. Correct them in profile.json.`,
    profile.install.packages.length === 0 &&
      'No Debian package holds the program. Say under "install" how a runner gets it.',
    registry.find('profile', name) &&
      `It replaces the profile "${name}" that rea has. To add to that one instead, keep only "extends": "${name}" and what differs.`,
  ].filter((note) => typeof note === 'string');
  return { result: { folder, profile, source: source ?? null }, limitations };
}

function folderFor(name: string, dir: string | undefined): string {
  if (dir === undefined) return fs.existsSync('apps-profiles') ? path.join('apps-profiles', name) : name;
  const held = fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(dir) : [];
  return held.length > 0 && !held.includes(PROFILE_FILE) ? path.join(dir, name) : dir;
}
