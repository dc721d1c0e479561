import { buildBundle } from '../bundle/build-bundle.js';
import { openBundle } from '../bundle/open-bundle.js';
import { ReaError, type Environment, type Outcome } from '../kernel/index.js';
import { rewriteBundle, withKeptProfiles } from '../bundle/rewrite-bundle.js';
import { droppedValues } from '../bundle/tasks/dropped-values.js';
import { parseTask } from '../bundle/tasks/parse-task.js';
import { newlyNeedsNode } from '../bundle/verifier/node-notices.js';

export interface RebuildOptions {
  bundles: string[];
  /** Only reports what would change. */
  check?: boolean;
}

export interface RebuiltBundle {
  bundle: string;
  /** A refused bundle is left as it was. */
  status: 'unchanged' | 'changed' | 'refused';
  /** The files that were, or would be, written or removed. */
  files: string[];
  error?: { code: string; message: string };
}

export interface RebuildResult {
  check: boolean;
  bundles: RebuiltBundle[];
}

/** Exports bundles again in place, from their own captures and tasks, with today's profiles and verifier. */
export async function rebuildBundles(
  environment: Environment,
  options: RebuildOptions,
): Promise<Outcome<RebuildResult>> {
  const { check = false } = options;
  const bundles: RebuiltBundle[] = [];
  const limitations: string[] = [];
  for (const bundle of options.bundles) {
    environment.progress(`Rebuilding ${bundle}`);
    try {
      const files = await rebuild(environment, bundle, check, limitations);
      bundles.push({ bundle, status: files.length > 0 ? 'changed' : 'unchanged', files });
    } catch (error) {
      if (!(error instanceof ReaError)) throw error;
      bundles.push({ bundle, status: 'refused', files: [], error: { code: error.code, message: error.message } });
    }
  }
  return { result: { check, bundles }, limitations };
}

async function rebuild(
  environment: Environment,
  folder: string,
  check: boolean,
  limitations: string[],
): Promise<string[]> {
  const bundle = openBundle(environment, folder);
  const { manifest, task } = bundle;
  const built = await buildBundle(
    { ...environment, limits: manifest.limits },
    withKeptProfiles(bundle, limitations),
    task && parseTask(environment.registry, task),
    manifest.no_profiles,
    manifest.rules,
  );
  if (task) limitations.push(...droppedValues(task, built.manifest.rules, environment.registry.all('lexicon')));
  if (built.keepsEarlierRules) {
    limitations.push(`${folder} keeps its own rules for its files, since its task does not hold under today's.`);
  }
  limitations.push(...newlyNeedsNode(bundle, built.exported));
  return rewriteBundle(bundle, built.files, check);
}
