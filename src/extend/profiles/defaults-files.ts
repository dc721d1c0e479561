import path from 'node:path';
import { Refusal, type AppProfile } from '../../kernel/index.js';
import { readJsonFile } from '../../storage/json-file.js';
import { isJsonObject } from '../../toolkit/tree/json-values.js';

/** The profile with each `defaults_file` read into its `defaults`. That is done on first use, since few tasks need them. */
export function withDefaultsFiles<Profile extends Pick<AppProfile, 'settings'>>(
  folder: string,
  profile: Profile,
): Profile {
  const settings = profile.settings?.map(({ defaults_file: name, defaults, ...entry }) => {
    if (name === undefined) return { ...entry, ...(defaults && { defaults }) };
    return {
      ...entry,
      get defaults() {
        const file = path.join(folder, name);
        const listed = readJsonFile(file, 'invalid_profile');
        if (isJsonObject(listed)) return { ...listed, ...defaults };
        throw new Refusal('invalid_profile', `${file} should hold one object, with a default for each key.`);
      },
    };
  });
  return settings ? { ...profile, settings } : profile;
}
