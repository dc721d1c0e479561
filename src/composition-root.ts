import type * as Tsyringe from 'tsyringe';
import { contentDecoders } from '../formats/decoders.js';
import { formatNoise } from '../formats/noise.js';
import { formatReaders } from '../formats/readers.js';
import { checkKinds } from '../plugins/checks/index.js';
import { exporters } from '../plugins/exporters/index.js';
import { diffRules } from '../plugins/diff-rules/index.js';
import { mutators } from '../plugins/mutators/index.js';
import { noiseClassifiers } from '../plugins/noise/index.js';
import { selectorStrategies } from '../plugins/selectors/index.js';
import { suggesters } from '../plugins/suggesters/index.js';
import {
  DEFAULT_LIMITS,
  tokenOf,
  type Contributions,
  type Environment,
  type PluginKind,
  type PluginKinds,
  type Registry,
} from './kernel/index.js';
import { builtInProfiles } from './profiles/built-in-profiles.js';
import { lazyLibrary } from './toolkit/libraries.js';

const reflectMetadata = lazyLibrary<unknown>('reflect-metadata');
const tsyringe = lazyLibrary<typeof Tsyringe>('tsyringe');

export interface EnvironmentOptions extends Partial<Omit<Environment, 'registry'>> {
  /** They are asked before the built-in plugins, and replace those of the same name. */
  plugins?: Contributions[];
}

function builtIns(): Contributions {
  return {
    checkKind: checkKinds,
    contentDecoder: contentDecoders,
    diffRule: diffRules,
    exporter: exporters,
    formatReader: formatReaders,
    mutator: mutators,
    noiseClassifier: [...noiseClassifiers, ...formatNoise],
    profile: builtInProfiles(),
    selectorStrategy: selectorStrategies,
    suggester: suggesters,
  };
}

export function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  reflectMetadata();
  const container = tsyringe().container.createChildContainer();
  const builtIn = builtIns();
  for (const contributions of [...(options.plugins ?? []), builtIn]) {
    for (const [kind, plugins] of Object.entries(contributions)) {
      for (const plugin of plugins) container.register(tokenOf(kind as PluginKind), { useValue: plugin });
    }
  }
  const { limits = DEFAULT_LIMITS, progress = () => undefined } = options;
  return Promise.resolve({ registry: registryOver(container, builtIn), limits, progress });
}

function registryOver(container: Tsyringe.DependencyContainer, builtIn: Contributions): Registry {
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
  return {
    all,
    find: (kind, name) => all(kind).find((plugin) => plugin.name === name),
    isBuiltIn: (plugin) => Object.values<readonly object[]>(builtIn).some((plugins) => plugins.includes(plugin)),
  };
}
