import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { CONTRACTS_VERSION, Refusal, type Contributions, type Origin } from '../kernel/index.js';
import { moduleEntry } from '../storage/module-entry.js';
import { isObject } from '../storage/shapes.js';
import { blamingPlugin, causeOf } from '../toolkit/blame-plugin.js';
import { locate, type Reference } from './locate.js';
import { contributionMistake } from './plugin-shapes.js';
import { importModule } from './import-module.js';

export interface LoadedPlugin {
  contributions: Contributions;
  origin: Origin;
}

/** Runs a plugin's module, and checks what it exports. */
export async function loadPlugin(reference: Reference): Promise<LoadedPlugin> {
  const { name, namedBy } = reference;
  const place = locate('plugin', reference);
  const [file, exported] = await importEntry(name, place);
  const { contracts, ...offered } = exported;
  if (contracts !== CONTRACTS_VERSION) throw otherContracts(name, contracts);
  const mistake = contributionMistake(offered);
  if (mistake) throw new Refusal('invalid_plugin', `The plugin "${name}" is refused: ${mistake}`);
  const kinds = Object.entries(offered as Record<string, Record<string, unknown>[]>).map(([kind, members]) => [
    kind,
    members.map((member) => ({ ...blamingPlugin(name, member), ...pythonOf(member, file) })),
  ]);
  return { contributions: Object.fromEntries(kinds) as Contributions, origin: { path: place, namedBy } };
}

async function importEntry(name: string, place: string): Promise<[string, Record<string, unknown>]> {
  try {
    const file = moduleEntry(place);
    const module = (await importModule(pathToFileURL(file).href)) as Record<string, unknown>;
    return [file, isObject(module.default) ? module.default : module];
  } catch (error) {
    throw new Refusal('plugin_failed', `The plugin "${name}" could not be loaded: ${causeOf(error)}`);
  }
}

function pythonOf({ python }: Record<string, unknown>, entry: string): { python?: string } {
  if (python instanceof URL) return { python: fileURLToPath(python) };
  return typeof python === 'string' ? { python: path.resolve(path.dirname(entry), python) } : {};
}

function otherContracts(name: string, contracts: unknown): Refusal {
  const problem =
    contracts === undefined
      ? `does not say which version of rea's contracts it was built for. Its default export should be an object with "contracts: ${CONTRACTS_VERSION}".`
      : `was built for version ${JSON.stringify(contracts)} of rea's contracts, but this rea has version ${CONTRACTS_VERSION}. Update the older of the two.`;
  return new Refusal('plugin_contracts', `The plugin "${name}" ${problem}`);
}
