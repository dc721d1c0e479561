import fs from 'node:fs';
import path from 'node:path';
import { Refusal, type AppProfile, type Json } from '../../kernel/index.js';
import { readJsonFile, refuseMistakesIn } from '../../storage/json-file.js';
import { schemaMistakes } from '../../bundle/tasks/schema-mistakes.js';
import { zod } from '../../bundle/tasks/task-schema.js';
import { ownValue, preview } from '../../toolkit/tree/json-values.js';
import { suggestName } from '../../toolkit/text/nearest-name.js';
import { completeProfile } from './extend-profile.js';
import { extensionSchema, profileSchema } from './profile-schema.js';
import { ruleSchemas } from './rule-schemas.js';

export const PROFILE_FILE = 'profile.json';

/** What profile.json holds. Without `extends` it is a whole profile. */
export type ProfileFile = Partial<Omit<AppProfile, 'launch'>> & {
  $schema?: string;
  extends?: string;
  launch?: Partial<AppProfile['launch']>;
};

/** The whole profile in a folder, which may extend one of `bases`. */
export function readProfile(folder: string, bases: readonly AppProfile[] = []): AppProfile {
  return completeProfile(folder, readProfileFile(folder), bases);
}

/** Reads a folder's profile.json, and refuses it with every mistake that it holds. */
export function readProfileFile(folder: string): ProfileFile {
  const file = path.join(folder, PROFILE_FILE);
  if (!fs.existsSync(file)) throw new Refusal('no_profile', `There is no ${file}. Name a profile's folder.`);
  const given = readJsonFile(file, 'invalid_profile');
  const schemaOf = ownValue(given, 'extends') === undefined ? profileSchema : extensionSchema;
  refuseMistakesIn(file, 'invalid_profile', [
    ...schemaMistakes(schemaOf(zod().unknown()), given),
    ...ruleMistakes(given),
  ]);
  return given as ProfileFile;
}

function ruleMistakes(profile: Json): string[] {
  const schemas = ruleSchemas();
  const mistakesOf = (rule: Json): string[] => {
    const name = ownValue(rule, 'rule') ?? null;
    const schema = typeof name === 'string' ? schemas.get(name) : undefined;
    if (schema) return schemaMistakes(schema, rule);
    return [
      `there is no rule ${preview(name)}. ${suggestName(typeof name === 'string' ? name : '', [...schemas.keys()])}`,
    ];
  };
  return listAt(profile, 'documents').flatMap((scope, outer) =>
    listAt(scope, 'rules').flatMap((rule, inner) =>
      mistakesOf(rule).map((mistake) => `documents[${outer}].rules[${inner}]: ${mistake}`),
    ),
  );
}

function listAt(owner: Json, key: string): Json[] {
  const value = ownValue(owner, key);
  return Array.isArray(value) ? value : [];
}
