import type { Json } from './views.js';

/** What is known of one file of an application's settings. In a key, `*` stands for any characters. */
export interface SettingsRules {
  /** The keys that are the application's own, in a file that it shares. By default all. */
  own?: string[];
  /** The keys that only record its use, such as a window's size. */
  session?: string[];
  /** What holds while a key is absent. A list gives several spellings, of which the first is shown. */
  defaults?: Record<string, Json>;
}

/** A profile's entry for the settings files at `file`, a path under the home in which `*` stands for any characters. */
export interface SettingsFile extends Omit<SettingsRules, 'own'> {
  file: string;
  /** A JSON file beside the profile with more defaults, where they are too many to list here. */
  defaults_file?: string;
}
