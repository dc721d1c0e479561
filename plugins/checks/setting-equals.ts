// {"kind": "setting_equals", "file": ".config/editor/editorrc", "key": "undo-levels", "value": "100"}
import type { Check, CheckKind, Json } from '../../src/kernel/index.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { saySetting, Settings, storedSettings } from '../../src/toolkit/settings/settings.js';
import { unlessUnreadable } from './shared/stored.js';

export interface SettingEquals extends Check {
  key: string;
  /** Null for the default, whatever that is. */
  value: Json;
}

/** The key has this value, whether the file states it or leaves it at its default. */
export const settingEquals: CheckKind<SettingEquals> = {
  name: 'setting_equals',
  libraries: ['jsonc-parser'],
  fields: (zod) => ({ key: zod.string().min(1), value: zod.json() }),
  baselineFiles: ({ file }) => [file],
  explain: ({ key, value }) => `the setting ${key} is ${saySetting(value)}`,
  evaluate: ({ file, key, value }, grading) =>
    unlessUnreadable(file, async () => {
      const [settings, { values }] = [await Settings.of(file, grading), await storedSettings(grading.attempt, file)];
      if (settings.holds(values, key, value)) return passed(`the setting ${key} is ${saySetting(value)}`);
      return failed(
        `in ${file}, ${key} should be ${saySetting(value)}, but is ${saySetting(settings.valueIn(values, key))}`,
      );
    }),
};
