import fs from 'node:fs';
import path from 'node:path';
import { Refusal, type AppProfile, type Origin } from '../kernel/index.js';
import { completeProfile } from './profiles/extend-profile.js';
import { PROFILE_FILE, readProfileFile, type ProfileFile } from './profiles/read-profile.js';
import { locate, type Reference } from './locate.js';

interface Found {
  file: ProfileFile;
  origin: Origin;
}

/** The named profiles, whole and in order. One may extend another of them, or one of `others`. */
export function loadProfiles(references: readonly Reference[], others: readonly AppProfile[]): Map<AppProfile, Origin> {
  const named = references.flatMap((reference) =>
    foldersOf(reference).map((folder) => ({ path: folder, namedBy: reference.namedBy })),
  );
  const found = named
    .filter((origin, index) => named.findIndex((other) => other.path === origin.path) === index)
    .map((origin) => ({ file: readProfileFile(origin.path), origin }));
  const complete = (one: Found, bases: Found[]): AppProfile => {
    const rest = bases.filter((other) => other !== one);
    // One that keeps its base's name builds only on those that it outranks.
    const candidates = nameOf(one) === one.file.extends ? rest.filter(isAfter(one, found)) : rest;
    const base = candidates.find((other) => nameOf(other) === one.file.extends);
    return completeProfile(one.origin.path, one.file, base ? [complete(base, rest)] : others);
  };
  return new Map(found.map((one) => [complete(one, found), one.origin]));
}

const nameOf = ({ file }: Found): string | undefined => file.name ?? file.extends;
const isAfter = (one: Found, all: Found[]) => (other: Found) => all.indexOf(other) > all.indexOf(one);

/** A profile's file or folder, or a folder of such folders. */
function foldersOf(reference: Reference): string[] {
  const place = locate('profile', reference);
  const holdsProfile = (folder: string): boolean => fs.existsSync(path.join(folder, PROFILE_FILE));
  if (path.basename(place) === PROFILE_FILE) return [path.dirname(place)];
  if (holdsProfile(place)) return [place];
  const inside = fs.statSync(place).isDirectory() ? fs.readdirSync(place).sort() : [];
  const folders = inside.map((name) => path.join(place, name)).filter(holdsProfile);
  if (folders.length > 0) return folders;
  throw new Refusal(
    'no_profile',
    `${reference.namedBy} names ${place}, which holds no ${PROFILE_FILE}. Name a profile's folder, or make one with \`rea profile new\`.`,
  );
}
