import { refuseOtherFile, writePage } from '../audit/page/frame.js';
import { bundleLimitations, openBundle, resolvedTaskOf, taskOf, type Bundle } from '../bundle/open-bundle.js';
import { folderHome } from '../grade/documents/folder-home.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import type { Environment, Outcome } from '../kernel/index.js';
import { homesIn } from '../review/find-attempts.js';
import { alikeAttempts, groupsOf, type Alike, type Group } from '../review/group-attempts.js';
import { keptSteps } from '../review/kept-steps.js';

export type { Alike };

const MOST_GROUPS_DRAWN = 24;

export interface ReviewOptions {
  bundle: string;
  /** Homes, runs that `rea run --keep` wrote, or folders of such runs. */
  homes: string[];
  /** The file to write the page to. */
  html?: string;
  /** Does elsewhere what `reviewShare` does. */
  findAlike?: (homes: string[]) => Promise<Alike[]>;
}

export interface ReviewResult {
  bundle: string;
  task: string;
  /** Those most worth a look come first. */
  groups: Group[];
  html: string | null;
}

/** Grades attempts, and groups them by what they did to the content. */
export async function reviewAttempts(environment: Environment, options: ReviewOptions): Promise<Outcome<ReviewResult>> {
  const { html } = options;
  const bundle = openBundle(environment, options.bundle);
  const task = taskOf(bundle).name;
  const homes = [...new Set(homesIn(options.homes, bundle))];
  if (html !== undefined) refuseOtherFile(html, (await import('../review/review-page.js')).REVIEW_GENERATOR);
  const groups = groupsOf(
    await ((homes.length > 1 && options.findAlike?.(homes)) || alikeAttempts(environment, bundle, homes)),
  );
  const limitations = bundleLimitations(bundle);
  if (html !== undefined) limitations.push(...(await writeGroups(environment, bundle, groups, html)));
  return { result: { bundle: options.bundle, task, groups, html: html ?? null }, limitations };
}

/** The part of a review that several processes can share. Its `homes` are the homes themselves. */
export async function reviewShare(
  environment: Environment,
  { bundle, homes }: ReviewOptions,
): Promise<Outcome<Alike[]>> {
  return { result: await alikeAttempts(environment, openBundle(environment, bundle), homes), limitations: [] };
}

async function writeGroups(environment: Environment, bundle: Bundle, groups: Group[], file: string): Promise<string[]> {
  const [{ picturePairs }, { reviewPage }] = await Promise.all([
    import('../audit/page/pictures.js'),
    import('../review/review-page.js'),
  ]);
  const { task, baselines } = resolvedTaskOf(bundle);
  const { limits } = bundle.manifest;
  const states = groups
    .slice(0, MOST_GROUPS_DRAWN)
    .map(({ examples: [home = ''] }) => new HomeDocuments({ ...environment, limits }, folderHome(home, limits)));
  const { result: pairs, limitations } = await picturePairs(
    environment,
    bundle.recording,
    baselines.demonstration,
    states,
  );
  if (groups.length > MOST_GROUPS_DRAWN) limitations.push(`Only the first ${MOST_GROUPS_DRAWN} groups have pictures.`);
  const shown = groups.map((group, index) => ({
    ...group,
    pairs: pairs[index] ?? [],
    steps: keptSteps(group.examples[0] ?? '', index < MOST_GROUPS_DRAWN),
  }));
  writePage(file, reviewPage(bundle.folder, task, shown, [...bundleLimitations(bundle), ...limitations]));
  return limitations;
}
