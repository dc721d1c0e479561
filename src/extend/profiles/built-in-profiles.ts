import fs from 'node:fs';
import path from 'node:path';
import type { AppProfile } from '../../kernel/index.js';
import { PACKAGE_ROOT } from '../../package-root.js';
import { withDefaultsFiles } from './defaults-files.js';

export const BUILT_IN_PROFILES = path.join(PACKAGE_ROOT, 'apps-profiles');

/** The tests validate these, so that no command pays for it at start. */
export function builtInProfiles(): AppProfile[] {
  return fs
    .readdirSync(BUILT_IN_PROFILES)
    .sort()
    .map((name) => path.join(BUILT_IN_PROFILES, name, 'profile.json'))
    .filter((file) => fs.existsSync(file))
    .map((file) => withDefaultsFiles(path.dirname(file), JSON.parse(fs.readFileSync(file, 'utf8')) as AppProfile));
}
