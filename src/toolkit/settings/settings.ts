import { UnreadableError, type Baselines, type Documents, type Json, type SettingsRules } from '../../kernel/index.js';
import { malformed } from '../read-failures.js';
import { decodeText } from '../text/encodings.js';
import { parseDecimal } from '../text/numbers.js';
import { matchesAnyWildcard } from '../text/wildcards.js';
import { jsonEqual, ownValue, preview } from '../tree/json-values.js';
import { isDconfDatabase } from './dconf/database.js';
import type { Dialect, StoredSettings } from './dialect.js';
import { commentedJsonDialect } from './dialects/commented-json.js';
import { dconfDialect } from './dialects/dconf.js';
import { keyFileDialect } from './dialects/key-file.js';
import { listsDialect } from './dialects/lists.js';
import { registryDialect } from './dialects/registry.js';

/** In the order they are asked. */
const DIALECTS: Dialect[] = [dconfDialect, registryDialect, commentedJsonDialect, listsDialect, keyFileDialect];

export type Values = ReadonlyMap<string, Json>;

/** A file that is absent sets nothing. May throw an `UnreadableError`. */
export async function storedSettings(state: Documents, file: string): Promise<StoredSettings> {
  const document = await state.read(file);
  if (!document) return { values: new Map() };
  const { bytes, result } = document;
  if (bytes.length === 0 && !result.shape) throw new UnreadableError(result.error.code, result.error.cause);
  const text = isDconfDatabase(bytes) ? '' : decodeText(bytes);
  if (text === undefined) throw malformed('as settings', 'it is not text');
  return DIALECTS.find((dialect) => dialect.accepts(document, text))!.read(document, text);
}

/** One settings file as a task knows it: at the seed, in the demonstration, and by its rules. */
export class Settings {
  private constructor(
    private readonly rules: SettingsRules,
    private readonly noted: Values,
    readonly seed: Values,
    readonly shown: Values,
  ) {}

  /** An attempt's own notes of defaults are never believed. */
  static async of(file: string, { seed, demonstration }: Baselines): Promise<Settings> {
    const [before, after] = [await storedSettings(seed, file), await storedSettings(demonstration, file)];
    const rules = (ownValue(demonstration.rules?.settings as Json | undefined, file) ?? {}) as SettingsRules;
    return new Settings(
      rules,
      new Map([...(before.defaults ?? []), ...(after.defaults ?? [])]),
      before.values,
      after.values,
    );
  }

  isSession(key: string): boolean {
    return matchesAnyWildcard(this.rules.session ?? [], key);
  }

  /** What holds for the key: null for a default that is not known. */
  valueIn(values: Values, key: string): Json {
    const [stored, defaults] = [values.get(key), this.defaultsOf(key)];
    const isUnset = stored === undefined || defaults.some((one) => sameSetting(one, stored));
    return isUnset ? (defaults[0] ?? null) : stored === '' && defaults.length === 0 ? null : stored;
  }

  holds(values: Values, key: string, wanted: Json): boolean {
    return sameSetting(this.valueIn(values, key), this.valueIn(new Map(wanted === null ? [] : [[key, wanted]]), key));
  }

  /** The application's own keys for which something else holds than in the seed, sorted. */
  changedIn(values: Values): string[] {
    return [...new Set([...this.seed.keys(), ...values.keys()])]
      .filter((key) => matchesAnyWildcard(this.rules.own ?? ['*'], key))
      .filter((key) => !sameSetting(this.valueIn(this.seed, key), this.valueIn(values, key)))
      .sort();
  }

  private defaultsOf(key: string): Json[] {
    const known = ownValue(this.rules.defaults, key) ?? this.noted.get(key);
    return known === undefined ? [] : [known].flat();
  }
}

export function saySetting(value: Json): string {
  return value === null ? 'unset' : typeof value === 'string' && /^\S{1,40}$/.test(value) ? value : preview(value);
}

/** `1.000000` is `1`. */
function sameSetting(one: Json, other: Json): boolean {
  if (jsonEqual(one, other)) return true;
  const [first, second] = [one, other].map((value) =>
    typeof value === 'string' && /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(value) ? parseDecimal(value) : undefined,
  );
  return first !== undefined && first === second;
}
