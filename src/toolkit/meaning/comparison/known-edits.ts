import { isDeepStrictEqual } from 'node:util';
import type { ContentRule, Element, TreeDifference } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';
import { compareTrees } from './compare-trees.js';

interface KnownEdit {
  seed: Element;
  rules: readonly ContentRule[];
  differences: TreeDifference[];
}

/** Guards differ in their rules by what an attempt's first save filled in, so old answers must give way. */
const MOST_KEPT = 3;
const known = new WeakMap<Element, KnownEdit[]>();

/** `compareTrees`, remembered. Several checks ask it of one attempt, and every attempt of the demonstration. */
export function editBetween(seed: Element, save: Element, rules: readonly ContentRule[]): readonly TreeDifference[] {
  const edits = remembered(known, save, () => []);
  const found = edits.find((edit) => edit.seed === seed && isDeepStrictEqual(edit.rules, rules));
  if (found) return found.differences;
  const differences = compareTrees(seed, save, rules);
  edits.length = Math.min(edits.unshift({ seed, rules, differences }), MOST_KEPT);
  return differences;
}
