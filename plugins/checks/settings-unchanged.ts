// {"kind": "settings_unchanged", "file": ".config/editor/editorrc", "guard": true, "except_keys": ["undo-levels"]}
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { saySetting, Settings, storedSettings } from '../../src/toolkit/settings/settings.js';
import { matchesAnyWildcard } from '../../src/toolkit/text/wildcards.js';
import { unlessUnreadable } from './shared/stored.js';

const MAX_SHOWN = 3;

export interface SettingsUnchanged extends Check {
  /** `*` stands for any characters. */
  except_keys?: string[];
}

/** Every other preference is as in the seed or the demonstration. Session state is free. */
export const settingsUnchanged: CheckKind<SettingsUnchanged> = {
  name: 'settings_unchanged',
  libraries: ['jsonc-parser'],
  fields: (zod) => ({ except_keys: zod.array(zod.string()).optional() }),
  baselineFiles: ({ file }) => [file],
  explain: ({ file }) => `the other preferences in ${file} are as they were`,
  evaluate: ({ file, except_keys: freed = [] }, grading) =>
    unlessUnreadable(file, async () => {
      const [settings, { values }] = [await Settings.of(file, grading), await storedSettings(grading.attempt, file)];
      const changed = settings
        .changedIn(values)
        .filter((key) => !settings.isSession(key) && !matchesAnyWildcard(freed, key))
        .filter((key) => !settings.holds(values, key, settings.valueIn(settings.shown, key)));
      if (changed.length === 0) return passed(`the other preferences in ${file} are as they were`);
      const said = changed.slice(0, MAX_SHOWN).map((key) => {
        const [was, is] = [settings.seed, values].map((state) => saySetting(settings.valueIn(state, key)));
        return `${key} was ${was}, is ${is}`;
      });
      const more = changed.length > MAX_SHOWN ? `; and ${changed.length - MAX_SHOWN} more` : '';
      return failed(`in ${file}, ${said.join('; ')}${more}`);
    }),
};
