import fs from 'node:fs';
import path from 'node:path';
import { buildBundle } from '../bundle/build-bundle.js';
import { openBundle } from '../bundle/open-bundle.js';
import { ReaError, type AppProfile, type Environment, type Outcome } from '../kernel/index.js';
import { differingFiles, writeFiles, type FileMap } from '../storage/file-map.js';
import { withStaging } from '../storage/whole-folder.js';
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
  const { manifest, recording, task } = bundle;
  const newest = (known: AppProfile | undefined, kept?: AppProfile | null): AppProfile | undefined => {
    if (manifest.no_profiles) return undefined;
    if (kept && !known)
      limitations.push(
        `${folder} keeps its own copy of the profile "${kept.name}". Give --profile to use a newer one.`,
      );
    return known ?? kept ?? undefined;
  };
  const profile = newest(recording.profile, manifest.profile);
  const others = recording.others?.map((one, at) => ({
    ...one,
    profile: newest(one.profile, manifest.other_profiles?.[at]),
  }));
  const built = await buildBundle(
    { ...environment, limits: manifest.limits },
    { ...recording, profile, others },
    task && parseTask(environment.registry, task),
    manifest.no_profiles,
  );
  if (task) limitations.push(...droppedValues(task, built.manifest.rules, environment.registry.all('lexicon')));
  limitations.push(...newlyNeedsNode(bundle, built.exported));
  const written = differingFiles(folder, built.files);
  const removed = manifest.generated.filter((file) => !built.files.has(file) && fs.existsSync(path.join(folder, file)));
  if (!check && written.size + removed.length > 0) await update(folder, written, removed);
  return [...written.keys(), ...removed].sort();
}

/**
 * Touches only what the export wrote, since the folder may hold a team's notes or be a repository's root.
 * Each file is replaced whole and the manifest last, so that a second run completes an interrupted one.
 */
function update(folder: string, written: FileMap, removed: string[]): Promise<void> {
  return withStaging(folder, (staging) => {
    writeFiles(staging, written);
    for (const file of removed) removeWithEmptyFolders(folder, file);
    for (const file of written.keys()) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.renameSync(path.join(staging, file), path.join(folder, file));
    }
  });
}

function removeWithEmptyFolders(folder: string, file: string): void {
  fs.rmSync(path.join(folder, file));
  for (let parent = path.dirname(file); parent !== '.'; parent = path.dirname(parent)) {
    if (fs.readdirSync(path.join(folder, parent)).length > 0) return;
    fs.rmdirSync(path.join(folder, parent));
  }
}
