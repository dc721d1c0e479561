import type { PluginKind } from '../kernel/index.js';
import { aString, listOf, objectOf, satisfying, type Shape } from '../storage/shapes.js';
import { suggestName } from '../toolkit/text/nearest-name.js';

type ModuleKind = Exclude<PluginKind, 'profile' | 'lexicon'>;

const aFunction = satisfying('a function', (value) => typeof value === 'function');

/** What each contract requires beside a name. A profile is data, and comes by `--profile`. */
const REQUIRED: Record<ModuleKind, Record<string, Shape>> = {
  checkKind: { fields: aFunction, evaluate: aFunction, explain: aFunction },
  contentDecoder: { accepts: aFunction, decode: aFunction, rules: listOf(objectOf({ rule: aString })) },
  diffRule: { shape: aString, compare: aFunction },
  drafter: {},
  exporter: { files: aFunction },
  formatReader: { accepts: aFunction, read: aFunction },
  inference: { infer: aFunction },
  mutator: { title: aString, expect: aString, mutate: aFunction },
  noiseClassifier: { note: aString, reason: aString, matches: aFunction },
  selectorStrategy: { propose: aFunction },
  suggester: { suggest: aFunction },
};

const DRAFTER_METHODS = ['draftFile', 'setAside', 'draftGroups', 'draftPiece'];

function draftsNothing(drafter: Record<string, unknown>): boolean {
  return DRAFTER_METHODS.every((method) => typeof drafter[method] !== 'function');
}

/** The first way in which a module's lists break the contracts. */
export function contributionMistake(offered: Record<string, unknown>): string | undefined {
  const kinds = Object.keys(REQUIRED);
  if (Object.keys(offered).length === 0) return `it contributes nothing. List one of ${kinds.join(', ')}.`;
  for (const [kind, members] of Object.entries(offered)) {
    if (kind === 'profile') return 'a profile is data. Put it in a profile.json, and load it with --profile.';
    if (kind === 'lexicon') return 'a lexicon is data. Put it in a JSON file, and load it with --lexicon.';
    if (!kinds.includes(kind)) return `there is no kind of plugin "${kind}". ${suggestName(kind, kinds)}`;
    const fault = listOf(objectOf({ name: aString, ...REQUIRED[kind as ModuleKind] }))(members, kind);
    if (fault) return `${fault}.`;
    const idle = kind === 'drafter' && (members as Record<string, unknown>[]).find(draftsNothing);
    if (idle) return `the drafter "${String(idle.name)}" needs one of the methods ${DRAFTER_METHODS.join(', ')}.`;
  }
  return undefined;
}
