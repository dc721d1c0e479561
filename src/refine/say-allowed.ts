import type { TreeDifference } from '../kernel/index.js';
import { remembered } from '../toolkit/remembering.js';
import { byParagraph } from '../toolkit/meaning/comparison/by-paragraph.js';
import type { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { sayPlace } from '../toolkit/meaning/comparison/wording.js';
import { TEXT } from '../toolkit/tree/places.js';

/** All that new exceptions let through, since the author must see what was loosened. A `freed` field may have any value. */
export function sayAllowed(
  differences: TreeDifference[],
  freed: TreeDifference[],
  meaning: Meaning,
  say: (some: TreeDifference[], meaning: Meaning) => string,
): string {
  const fieldsAt = new Map<string, Set<string>>();
  for (const one of freed)
    if (one.kind === 'value')
      remembered(fieldsAt, sayPlace(one.before, meaning), () => new Set()).add(one.field === TEXT ? 'text' : one.field);
  const placesOf = new Map<string, string[]>();
  for (const [place, fields] of fieldsAt) remembered(placesOf, [...fields].join(', '), () => []).push(place);
  const exact = differences.filter((one) => !freed.includes(one));
  return [
    ...[...placesOf].map(([fields, places]) => `any ${fields} of ${places.join(', ')}`),
    ...byParagraph(exact, meaning).map((one) => say([one], meaning)),
  ].join('; ');
}
