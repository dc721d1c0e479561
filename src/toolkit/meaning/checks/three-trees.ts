import type { Check, Element, Grading, Verdict } from '../../../kernel/index.js';
import { Meaning } from '../comparison/meaning.js';
import { passed } from '../verdicts.js';
import { wholeContent } from './whole-content.js';

export interface ThreeTrees {
  /** Undefined for a document that was created from nothing. */
  seed: Element | undefined;
  demonstration: Element;
  attempt: Element;
  meaning: Meaning;
}

/** A guard that compares with the seed's `from`, where its file was saved from another. */
export type ComparingGuard = Check & { from?: string };

export function comparedFiles({ file, from }: ComparingGuard): string[] {
  return from ? [file, from] : [file];
}

/** The content views that such a guard compares, or its verdict where it needs none or can have none. */
export async function threeTrees(
  { file, from = file }: ComparingGuard,
  grading: Grading,
): Promise<ThreeTrees | Verdict> {
  const digest = grading.attempt.digest(file);
  if (digest !== '' && [undefined, grading.seed.digest(file), grading.demonstration.digest(file)].includes(digest))
    return passed(`${file} holds nothing that the seed or the demonstration does not`);
  const attempt = wholeContent(await grading.attempt.content(file), file);
  if ('passed' in attempt) return attempt;
  const shown = wholeContent(await grading.demonstration.content(file), `the demonstration's ${file}`);
  if ('passed' in shown) return shown;
  const earlier = await grading.seed.content(from);
  const seed = earlier && wholeContent(earlier, `the seed's ${from}`);
  if (seed && 'passed' in seed) return seed;
  return {
    seed: seed?.view.root,
    demonstration: shown.view.root,
    attempt: attempt.view.root,
    meaning: new Meaning(attempt.rules),
  };
}
