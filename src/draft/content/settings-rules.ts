import type { Recording } from '../../capture/recording.js';
import type { AppProfile, SettingsRules } from '../../kernel/index.js';
import { DCONF_DATABASE } from '../../toolkit/settings/dconf/database.js';
import { matchesWildcard } from '../../toolkit/text/wildcards.js';

/** Editors keep these as JSON with comments, and write nothing into them but preferences. */
const JSON_SETTINGS = /(?:^|\/)\.[^/]+\/(?:.*\/)?(?:settings|preferences)\.jsonc?$/i;

/** The rules of each settings file that the edit changed, by its path. */
export function settingsRules(recording: Recording): Record<string, SettingsRules> {
  const { seed, demonstration, profile, others = [], dconfFolders = [] } = recording;
  const profiles = [profile, ...others.map((other) => other.profile)];
  const paths = new Set([...seed.list(''), ...demonstration.list(''), DCONF_DATABASE]);
  const entries = [...paths].flatMap((path): [string, SettingsRules][] => {
    const known = profiles.flatMap((one) => entriesFor(one, path));
    const isSettings = known.length > 0 || path === DCONF_DATABASE || JSON_SETTINGS.test(path);
    if (!isSettings || seed.digest(path) === demonstration.digest(path)) return [];
    const rules: SettingsRules = {
      ...(path === DCONF_DATABASE && { own: dconfFolders.map((folder) => `${folder}*`) }),
      session: known.flatMap(({ session = [] }) => session),
      defaults: Object.fromEntries(known.flatMap(({ defaults = {} }) => Object.entries(defaults))),
    };
    return [[path, rules]];
  });
  return Object.fromEntries(entries);
}

function entriesFor(profile: AppProfile | undefined, path: string): SettingsRules[] {
  return (profile?.settings ?? []).filter(({ file }) => matchesWildcard(file, path));
}
