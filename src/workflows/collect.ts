import fs from 'node:fs';
import path from 'node:path';
import { BUNDLE_TARGET, exporterNamed, runnerFiles } from '../bundle/build-bundle.js';
import {
  Refusal,
  type Environment,
  type ExportChoices,
  type Exporter,
  type ExportRequest,
  type Outcome,
  type Publication,
} from '../kernel/index.js';
import { commitNewFolder, pinCommitted, type Pin } from '../bundle/sets/git-pins.js';
import { setRequest } from '../bundle/sets/set-request.js';
import { differingFiles, jsonFile, writeFiles } from '../storage/file-map.js';
import { refuseOccupied, writeWholeFolder } from '../storage/whole-folder.js';
import { INDEX_PAGE, indexPage } from '../review/index-page.js';

const INDEX_FILE = 'registry.json';

const CHOICE_FLAGS: Record<keyof ExportChoices, string> = { image: '--image', pressSave: '--press-save' };

export interface CollectOptions extends ExportChoices {
  /** The folder to write. Its name is the set's. */
  dataset: string;
  bundles: string[];
  /** An exporter's name. By default `agent-env`. */
  target?: string;
  /**
   * The git address at which the set will be published, to write the runner's index for. A new set becomes a repository
   * of its own; one that was collected and committed before is pinned where it lies.
   */
  registry?: string;
  /** The set's version in that index. By default 1.0. */
  datasetVersion?: string;
}

export interface CollectedTask {
  name: string;
  /** The name of its environment. */
  application: string;
  split: string;
  /** The names of its variations. */
  variations: string[];
}

export interface CollectResult {
  dataset: string;
  target: string;
  tasks: CollectedTask[];
  /** With `registry`: the index's path, and what it pins. */
  index: { file: string; git_url: string; commit: string; path: string } | null;
}

/** Joins bundles into a task set for one runner, whole or not at all. */
export async function collectBundles(
  environment: Environment,
  options: CollectOptions,
): Promise<Outcome<CollectResult>> {
  const { dataset, bundles, target = BUNDLE_TARGET, registry: gitUrl, datasetVersion: version = '1.0' } = options;
  const exporter = exporterNamed(environment.registry, target);
  if (bundles.length === 0) throw new Refusal('usage', 'Name at least one bundle to collect.');
  if (gitUrl !== undefined && !exporter.index)
    throw new Refusal('usage', `${target} has no registry. Leave out --registry, or choose another --target.`);
  const choices = choicesFor(exporter, options);
  if (gitUrl === undefined) refuseOccupied(dataset);
  const joined = await setRequest(environment, path.basename(path.resolve(dataset)), bundles);
  const request = { ...joined.result, ...choices };
  const limitations = [...joined.limitations, ...(exporter.limitations?.(request) ?? [])];
  const files = runnerFiles(exporter, request);
  if (!files.has(INDEX_PAGE)) files.set(INDEX_PAGE, indexPage(request));

  const publish = (folder: string, pin: Pin): Publication => {
    const publication = { ...pin, version, gitUrl: gitUrl ?? '' };
    fs.writeFileSync(path.join(folder, INDEX_FILE), jsonFile(exporter.index?.(request, publication)));
    return publication;
  };
  const isCollected = gitUrl !== undefined && differingFiles(dataset, files).size === 0;
  const published = isCollected
    ? publish(dataset, pinCommitted(dataset, files.keys()))
    : await writeWholeFolder(dataset, (staging) => {
        writeFiles(staging, files);
        return gitUrl === undefined ? undefined : publish(staging, commitNewFolder(staging, INDEX_FILE));
      });
  const index = published && {
    file: path.join(dataset, INDEX_FILE),
    git_url: published.gitUrl,
    commit: published.commit,
    path: published.path,
  };
  return { result: { dataset, target, tasks: tasksOf(request), index: index ?? null }, limitations };
}

function choicesFor({ name, takes = [] }: Exporter, { image, pressSave }: ExportChoices): ExportChoices {
  const choices = { image, pressSave: pressSave || undefined };
  for (const choice of Object.keys(CHOICE_FLAGS) as (keyof ExportChoices)[]) {
    if (choices[choice] !== undefined && !takes.includes(choice))
      throw new Refusal('usage', `${name} takes no ${CHOICE_FLAGS[choice]}. Leave it out, or choose another --target.`);
  }
  return choices;
}

function tasksOf({ tasks }: ExportRequest): CollectedTask[] {
  return tasks.map(({ task, application, split, wordings }) => ({
    name: task.name,
    application,
    split,
    variations: wordings.slice(1).map(({ name }) => name),
  }));
}
