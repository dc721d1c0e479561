import fs from 'node:fs';
import path from 'node:path';
import type { Application } from '../../../capture/capture.js';
import { Refusal, type AppProfile, type DocumentRules, type Registry } from '../../../kernel/index.js';
import type { FileMap } from '../../../storage/file-map.js';
import { readJsonFile } from '../../../storage/json-file.js';
import { aString, listOf, objectOf } from '../../../storage/shapes.js';
import { completeProfile } from '../extend-profile.js';
import { asProfileName, profileFromCapture } from '../first-profile.js';
import { PROFILE_FILE, readProfileFile, type ProfileFile } from '../read-profile.js';
import { replaceFiles, reviewableJson, scaffoldFiles } from '../write-profile.js';

/** What learning has written, by which it tells a person's edits and deletions. No other command reads it. */
const RECORD_FILE = 'learned.json';
const aRecord = objectOf({ documents: listOf(objectOf({ rules: listOf(objectOf({ rule: aString })) })) });

export interface ProfileFolder {
  folder: string;
  isNew: boolean;
  file: ProfileFile;
  /** With what it extends. */
  whole: AppProfile;
  base: AppProfile | undefined;
  written: DocumentRules[];
}

/** The profile that a folder holds, or else the one that it would start with. */
export function openProfileFolder(registry: Registry, folder: string, application: Application): ProfileFolder {
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory())
    throw new Refusal('output_exists', `${folder} is a file. Name the profile's folder.`);
  const isNew = !fs.existsSync(path.join(folder, PROFILE_FILE));
  const file: ProfileFile = isNew
    ? profileFromCapture(asProfileName(application.name), application)
    : readProfileFile(folder);
  const whole = completeProfile(folder, file, registry.all('profile'));
  const loaded = file.extends === undefined ? undefined : registry.find('profile', file.extends);
  // With --profile for this very folder, the registry's profile holds the folder's rules too.
  const isItself = loaded && registry.originOf(loaded)?.path === path.resolve(folder);
  const inherited = loaded?.documents?.slice(
    0,
    loaded.documents.length - (isItself ? (file.documents?.length ?? 0) : 0),
  );
  const base = loaded && { ...loaded, documents: inherited };
  return { folder, isNew, file, whole, base, written: isNew ? [] : readRecord(folder) };
}

export function saveProfileFolder({ folder, isNew, file, written }: ProfileFolder): Promise<void> {
  const files: FileMap = isNew ? scaffoldFiles(folder, file) : new Map([[PROFILE_FILE, reviewableJson(file)]]);
  return replaceFiles(folder, files.set(RECORD_FILE, reviewableJson({ documents: written })));
}

function readRecord(folder: string): DocumentRules[] {
  const file = path.join(folder, RECORD_FILE);
  if (!fs.existsSync(file)) return [];
  const record = readJsonFile(file, 'invalid_profile');
  const fault = aRecord(record, '');
  if (fault) throw new Refusal('invalid_profile', `${file} is damaged: ${fault}. Restore it, or delete it.`);
  return (record as unknown as { documents: DocumentRules[] }).documents;
}
