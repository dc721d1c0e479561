// What a task whose guard is `content` lets pass. `edit` is always the demonstration's differences from the seed.
import type { TreeDifference } from '../comparison/compare-trees.js';
import type { Meaning } from '../comparison/meaning.js';
import { isAppearance, looksSetBy } from './appearance.js';

/** Centring every paragraph, where the task centres one, loses nothing: it is the edit in the wrong place. */
export function losesOnlyAppearance(
  damage: TreeDifference[],
  edit: readonly TreeDifference[],
  meaning: Meaning,
): boolean {
  const asked = new Set(looksSetBy(edit, meaning));
  return areHarmless(damage, meaning) && !looksSetBy(damage, meaning).some((look) => asked.has(look));
}

/** `misses` are an attempt's differences from the demonstration. None may be in a field whose look the edit sets. */
export function missesOnlyAppearance(misses: TreeDifference[], edit: TreeDifference[], meaning: Meaning): boolean {
  const fieldsSetBy = (differences: TreeDifference[]): string[] =>
    looksSetBy([...differences, ...differences.map(undone)], meaning).map((look) => look.slice(0, look.indexOf('=')));
  const asked = new Set(fieldsSetBy(edit));
  return areHarmless(misses, meaning) && !fieldsSetBy(misses).some((field) => asked.has(field));
}

function areHarmless(differences: TreeDifference[], meaning: Meaning): boolean {
  return differences.every((difference) => isAppearance(difference, meaning));
}

function undone(difference: TreeDifference): TreeDifference {
  const { before, after } = difference;
  return difference.kind === 'removed' ? { ...difference, kind: 'added', before: after, after: before } : difference;
}
