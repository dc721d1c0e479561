import 'reflect-metadata';
import { container as rootContainer, type DependencyContainer } from 'tsyringe';
import { contentDecoders } from '../formats/decoders.js';
import { formatNoise } from '../formats/noise.js';
import { formatReaders } from '../formats/readers.js';
import { checkKinds } from '../plugins/checks/index.js';
import { drafters } from '../plugins/drafters/index.js';
import { exporters } from '../plugins/exporters/index.js';
import { diffRules } from '../plugins/raw/diff-rules/index.js';
import { inferences } from '../plugins/inferences/index.js';
import { mutators } from '../plugins/mutators/index.js';
import { noiseClassifiers } from '../plugins/raw/noise/index.js';
import { selectorStrategies } from '../plugins/raw/selectors/index.js';
import { suggesters } from '../plugins/raw/suggesters/index.js';
import { builtInLexicons } from './draft/prompt/built-in-lexicons.js';
import { loadExtensions, type Extensions } from './extend/load-extensions.js';
import {
  DEFAULT_LIMITS,
  tokenOf,
  type Contributions,
  type Environment,
  type Limits,
  type Origin,
  type PluginKind,
  type PluginKinds,
  type Registry,
} from './kernel/index.js';
import { builtInProfiles } from './extend/profiles/built-in-profiles.js';

export interface EnvironmentOptions extends Extensions {
  /** Those left out are as in `DEFAULT_LIMITS`. */
  limits?: Partial<Limits>;
  progress?: (message: string) => void;
}

function builtIns(): Contributions {
  return {
    checkKind: checkKinds,
    contentDecoder: contentDecoders,
    diffRule: diffRules,
    drafter: drafters,
    exporter: exporters,
    formatReader: formatReaders,
    lexicon: builtInLexicons(),
    inference: inferences,
    mutator: mutators,
    noiseClassifier: [...noiseClassifiers, ...formatNoise],
    profile: builtInProfiles(),
    selectorStrategy: selectorStrategies,
    suggester: suggesters,
  };
}

/** The built-in plugins and profiles, after any outside ones. It reads no `.rearc`: `readSettings` does. */
export async function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  const container = rootContainer.createChildContainer();
  const builtIn = builtIns();
  const { contributions, origins } = await loadExtensions(options, builtIn.profile ?? []);
  for (const lists of [...contributions, builtIn]) {
    for (const [kind, plugins] of Object.entries(lists)) {
      for (const plugin of plugins) container.register(tokenOf(kind as PluginKind), { useValue: plugin });
    }
  }
  const { limits, progress = () => undefined } = options;
  return { registry: registryOver(container, builtIn, origins), limits: { ...DEFAULT_LIMITS, ...limits }, progress };
}

function registryOver(
  container: DependencyContainer,
  builtIn: Contributions,
  origins: ReadonlyMap<object, Origin>,
): Registry {
  const resolved = new Map<PluginKind, readonly { name: string }[]>();
  function all<Kind extends PluginKind>(kind: Kind): readonly PluginKinds[Kind][] {
    if (!resolved.has(kind)) {
      const plugins = container.isRegistered(tokenOf(kind))
        ? container.resolveAll<{ name: string }>(tokenOf(kind))
        : [];
      resolved.set(
        kind,
        plugins.filter((plugin, index) => plugins.findIndex(({ name }) => name === plugin.name) === index),
      );
    }
    return resolved.get(kind) as readonly PluginKinds[Kind][];
  }
  const builtIns = new Set(Object.values<readonly object[]>(builtIn).flat());
  return {
    all,
    find: (kind, name) => all(kind).find((plugin) => plugin.name === name),
    isBuiltIn: (plugin) => builtIns.has(plugin),
    originOf: (plugin) => origins.get(plugin),
  };
}
