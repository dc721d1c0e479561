import type { AppProfile, Contributions, Origin, Plugin } from '../kernel/index.js';
import type { Reference } from './locate.js';

/** A string is a path or an installed npm package. The first of a name wins, also over a built-in one. */
export interface Extensions {
  /** Modules to load, or what they would export. They are asked before the built-in plugins. */
  plugins?: (string | Reference | Contributions | Plugin)[];
  profiles?: (string | Reference)[];
  /** JSON files, which add a language or add words to one. */
  lexicons?: (string | Reference)[];
}

interface Loaded {
  contributions: Contributions[];
  origins: Map<object, Origin>;
}

/** The loaders are imported on demand, since most commands name nothing and profiles need the validator. */
export async function loadExtensions(
  { plugins = [], profiles = [], lexicons = [] }: Extensions,
  builtInProfiles: readonly AppProfile[],
): Promise<Loaded> {
  const loaded: Loaded = { contributions: [], origins: new Map() };
  if (profiles.length > 0) {
    const { loadProfiles } = await import('./load-profiles.js');
    const references = profiles.map((given) => referenceTo(given, '--profile'));
    const found = loadProfiles(references, builtInProfiles);
    loaded.contributions.push({ profile: [...found.keys()] });
    loaded.origins = new Map(found);
  }
  if (lexicons.length > 0) {
    const { loadLexicon } = await import('./load-lexicon.js');
    loaded.contributions.push({ lexicon: lexicons.map((given) => loadLexicon(referenceTo(given, '--lexicon'))) });
  }
  for (const given of plugins) {
    if (typeof given !== 'string' && !('namedBy' in given)) {
      const { contracts, ...contributions } = given as Plugin;
      loaded.contributions.push(contributions);
      continue;
    }
    const { loadPlugin } = await import('./load-plugin.js');
    const { contributions, origin } = await loadPlugin(referenceTo(given, '--plugin'));
    loaded.contributions.push(contributions);
    for (const member of Object.values<readonly object[]>(contributions).flat()) loaded.origins.set(member, origin);
  }
  return loaded;
}

function referenceTo(given: string | Reference, flag: string): Reference {
  return typeof given === 'string' ? { name: given, from: process.cwd(), namedBy: flag } : given;
}
