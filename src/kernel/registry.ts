import type { AppProfile } from './app-profile.js';
import type { CheckKind } from './check-kind.js';
import type { ContentDecoder } from './content-decoder.js';
import type { Exporter } from './exporter.js';
import type { DiffRule } from './diff-rule.js';
import type { Drafter } from './drafter.js';
import type { FormatReader } from './format-reader.js';
import type { Lexicon } from './lexicon.js';
import type { Mutator } from './mutator.js';
import type { NoiseClassifier } from './noise-classifier.js';
import type { SelectorStrategy } from './selector-strategy.js';
import type { Suggester } from './suggester.js';
import type { Inference } from './inference.js';

/** The contract of each kind of plugin. */
export interface PluginKinds {
  checkKind: CheckKind;
  contentDecoder: ContentDecoder;
  exporter: Exporter;
  diffRule: DiffRule;
  drafter: Drafter;
  formatReader: FormatReader;
  inference: Inference;
  lexicon: Lexicon;
  mutator: Mutator;
  noiseClassifier: NoiseClassifier;
  profile: AppProfile;
  selectorStrategy: SelectorStrategy;
  suggester: Suggester;
}
export type PluginKind = keyof PluginKinds;

/** What a plugin module exports, built in or not: its contributions by kind, in the order they are asked. */
export type Contributions = { [Kind in PluginKind]?: readonly PluginKinds[Kind][] };

/** It rises whenever a contract changes in a way that would break a plugin. */
export const CONTRACTS_VERSION = 1;

/** The default export of an outside plugin's module. Write `contracts` as a number: it says what you built against. */
export type Plugin = { contracts: typeof CONTRACTS_VERSION } & Omit<Contributions, 'profile' | 'lexicon'>;

/** Where an outside profile or plugin was loaded from. */
export interface Origin {
  path: string;
  /** The flag or the settings file that named it. */
  namedBy: string;
}

/** The injection token of a kind. It is a global symbol, so it is the same in every copy of this package. */
export function tokenOf(kind: PluginKind): symbol {
  return Symbol.for(`rea.${kind}`);
}

export interface Registry {
  all<Kind extends PluginKind>(kind: Kind): readonly PluginKinds[Kind][];
  find<Kind extends PluginKind>(kind: Kind, name: string): PluginKinds[Kind] | undefined;
  /** Whether the plugin comes with rea. */
  isBuiltIn(plugin: object): boolean;
  /** Undefined for what comes with rea, or was handed over as an object. */
  originOf(plugin: object): Origin | undefined;
}
