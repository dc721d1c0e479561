import type { Applications } from '../capture/capture.js';
import { aHomePath, applicationsFields } from '../capture/read-capture.js';
import { DEFAULT_LIMITS, type AppProfile, type Limits, type PluginKind, type RuleBook } from '../kernel/index.js';
import { aCount, aString, listOf, objectOf, optional, recordOf, satisfying } from '../storage/shapes.js';
import type { VersionedFormat } from '../storage/versioned-file.js';

export const MANIFEST_FILE = 'rea/bundle.json';
export const TASK_FILE = 'rea/task.json';
export const CAPTURE_FOLDER = 'rea/capture';

export interface NeededPlugin {
  kind: PluginKind;
  name: string;
}

/** What `rea/bundle.json` holds: all that the export resolved. */
export interface Manifest extends Applications {
  format_version: number;
  /** The name of the application's environment. */
  environment: string;
  owned_paths: string[];
  checkpoints: { seed: string; end: string };
  /** The hash of `task.json` as it was validated; null in a bundle of the application alone. */
  task_sha256: string | null;
  /** The files outside `rea/` that the export wrote. A rebuild leaves all others alone. */
  generated: string[];
  limits: Limits;
  no_profiles: boolean;
  /** The profile that the rules came from, so that a rebuild needs no private folder. */
  profile: AppProfile | null;
  /** The same for each of `other_applications`. */
  other_profiles?: (AppProfile | null)[];
  rules: RuleBook;
  /** What its checks need of outside plugins. verify.py holds their Python; rea itself must be given them. */
  plugins?: NeededPlugin[];
}

const rulesByName = recordOf(listOf(objectOf({ rule: aString })));

export const BUNDLE: VersionedFormat = {
  noun: 'bundle',
  file: MANIFEST_FILE,
  version: 1,
  madeBy: '`rea export`',
  shape: objectOf({
    environment: aString,
    ...applicationsFields,
    owned_paths: listOf(aHomePath),
    checkpoints: objectOf({ seed: aString, end: aString }),
    task_sha256: optional(aString),
    generated: listOf(aHomePath),
    limits: objectOf(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((limit) => [limit, aCount]))),
    no_profiles: satisfying('true or false', (value) => typeof value === 'boolean'),
    profile: optional(objectOf({ name: aString })),
    other_profiles: optional(listOf(optional(objectOf({ name: aString })))),
    plugins: optional(listOf(objectOf({ kind: aString, name: aString }))),
    rules: objectOf({
      formats: rulesByName,
      files: rulesByName,
      as_text: optional(listOf(aString)),
      known_faults: optional(recordOf(listOf(aString))),
      settings: optional(recordOf(objectOf({ own: optional(listOf(aString)), session: optional(listOf(aString)) }))),
    }),
  }),
};
