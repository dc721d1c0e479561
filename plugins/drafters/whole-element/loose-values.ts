// Forty headings that are to be red may be any red, as one may.
import type { Place, TreeDifference } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { formerOf } from '../../../src/toolkit/drafting/former.js';
import { isSeeded, looseRange } from '../../../src/toolkit/drafting/loose-range.js';
import type { LooseValue } from '../../../src/toolkit/meaning/members/range.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { attribute } from '../../../src/toolkit/tree/elements.js';
import { isRun } from '../../../src/toolkit/tree/runs.js';

const MOST_DIFFERENCES = 5000;
const MOST_VALUES = 12;

/** The values that these differences set, where all of their places have the same range. */
export function looseValues(differences: TreeDifference[], drafting: Drafting): LooseValue[] {
  if (differences.length > MOST_DIFFERENCES) return [];
  const places = new Map<string, [Place, string][]>();
  for (const [place, field] of differences.flatMap((one) => fieldsSetBy(one, drafting))) {
    const key = JSON.stringify([place.element.name, field, attribute(place.element, field)]);
    remembered(places, key, () => []).push([place, field]);
  }
  if (places.size > MOST_VALUES) return [];
  return [...places.values()].flatMap((all) => {
    const [place, field] = all[0]!;
    const [range, ...others] = all.map((one) => looseRange(...one, drafting));
    const isShared = others.every((other) => JSON.stringify(other) === JSON.stringify(range));
    // The range would also free the members that had this value all along.
    if (!range || !isShared || (!range.shade_of && isSeeded(place, field, drafting))) return [];
    return { name: place.element.name, field, value: attribute(place.element, field) ?? '', ...range };
  });
}

function fieldsSetBy(difference: TreeDifference, drafting: Drafting): [Place, string][] {
  if (difference.kind === 'value')
    return attribute(difference.after.element, difference.field) === undefined
      ? []
      : [[difference.after, difference.field]];
  if (difference.kind !== 'added' || !isRun(difference.member.element)) return [];
  const former = formerOf(difference.member, drafting);
  return Object.entries(difference.member.element.attributes).flatMap(([field, value]): [Place, string][] =>
    former && attribute(former, field) !== value ? [[difference.member, field]] : [],
  );
}
