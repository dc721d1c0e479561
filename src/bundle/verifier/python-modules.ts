import fs from 'node:fs';
import path from 'node:path';
import { Refusal, type Registry } from '../../kernel/index.js';
import { PACKAGE_ROOT } from '../../package-root.js';

export const VERIFIER_FOLDER = path.join(PACKAGE_ROOT, 'verifier');

const RAW_GRADING = /^(?:checks\/|pointers\/|raw_grader|checked_view|home_documents|outside_plugins)/;

/** Where Node grades, Python reads only databases. */
const OTHER_READERS = /^readers\/(?:gzip|json|keyfile|text|xml|zip)_/;
const DATABASE_READER = 'from .sqlite_reader import SQLITE_READER\n\nREADERS = [SQLITE_READER]\n';

export interface PluginModule {
  /** Its name inside the verifier's package. */
  name: string;
  file: string;
}

/** The Python modules of outside plugins, in the order that the plugins are asked. */
export function pluginModules(registry: Registry): PluginModule[] {
  const plugins = [...registry.all('formatReader'), ...registry.all('checkKind')];
  const files = new Set(plugins.flatMap(({ python }) => python ?? []));
  return [...files].map((file, index) => ({
    name: `plugin_${index + 1}_${path.basename(file, '.py').replace(/\W/g, '_')}`,
    file,
  }));
}

/** The source of each module that a verifier holds, by its path inside the package. */
export function moduleSources(registry: Registry, isGradedByNode: boolean): Map<string, string> {
  const folder = path.join(VERIFIER_FOLDER, 'rea_verifier');
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter(
      (file) => file.endsWith('.py') && !(isGradedByNode && (RAW_GRADING.test(file) || OTHER_READERS.test(file))),
    );
  return new Map([
    ...files.sort().map((file) => [file, fs.readFileSync(path.join(folder, file), 'utf8')] as const),
    ...(isGradedByNode
      ? [['readers/__init__.py', DATABASE_READER] as const]
      : pluginModules(registry).map(({ name, file }) => [`${name}.py`, pluginSource(file)] as const)),
  ]);
}

function pluginSource(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  } catch (error) {
    throw new Refusal(
      'plugin_python_missing',
      `A plugin's Python module could not be read: ${(error as Error).message}. Give its "python" an absolute path.`,
    );
  }
}
