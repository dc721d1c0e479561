import type { Recording } from '../../capture/recording.js';
import type { Content } from '../../kernel/index.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { featuresOf, likeness } from '../../toolkit/meaning/comparison/likeness.js';
import { Meaning } from '../../toolkit/meaning/comparison/meaning.js';
import { isSideFile } from '../../toolkit/side-files.js';
import { rootPlace } from '../../toolkit/tree/places.js';

export { treesOf, wholeView } from '../../toolkit/drafting/saved-trees.js';

const LEAST_LIKENESS = 0.5;
const SOURCES_TRIED = 50;

/** The seed's document that a created one most resembles, as after Save As or a rename. */
export async function sourceOf(created: Content, recording: Recording): Promise<string | undefined> {
  const meaning = new Meaning(created.rules);
  const features = featuresOf(rootPlace(created.view.root), meaning);
  let best: { path?: string; score: number } = { score: LEAST_LIKENESS };
  for (const path of seedDocuments(recording).slice(0, SOURCES_TRIED)) {
    const root = wholeView(await recording.seed.content(path))?.view.root;
    if (root?.name !== created.view.root.name) continue;
    const score = likeness(features, featuresOf(rootPlace(root), meaning));
    if (score > best.score && (created.decoder !== 'binary' || score === 1)) best = { path, score };
  }
  return best.path;
}

/** Named documents first, since a folder may hold very many files. */
export function seedDocuments({ seed, documents, ownedPaths }: Recording): string[] {
  const all = new Set([...documents, ...ownedPaths.flatMap((owned) => seed.list(owned))]);
  return [...all].filter(
    (path) => seed.digest(path) !== undefined && (documents.includes(path) || !isSideFile(path, all)),
  );
}
