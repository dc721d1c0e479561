import type { ContentRule, DifferenceOf, Element, TreeDifference } from '../../../kernel/index.js';
import { isElement } from '../../tree/elements.js';
import { fieldOf, rootPlace, TEXT, type Place } from '../../tree/places.js';
import { align } from './align.js';
import { Comparison } from './comparison.js';
import { identical } from './identical.js';
import { Meaning } from './meaning.js';
import type { Pair } from './pairing.js';

/** The field of a difference in the root's tag. */
export const TAG = '#tag';

export type { DifferenceOf, TreeDifference };

export function compareTrees(before: Element, after: Element, rules: readonly ContentRule[]): TreeDifference[] {
  return comparePlaces(rootPlace(before), rootPlace(after), new Meaning(rules));
}

/** A member that fails `mayBeEdited` is either there unchanged or gone: nothing is paired with it by likeness. */
export function comparePlaces(
  before: Place,
  after: Place,
  meaning: Meaning,
  mayBeEdited?: (place: Place) => boolean,
): TreeDifference[] {
  const differences: TreeDifference[] = [];
  const comparison = new Comparison(meaning, mayBeEdited);
  const compare = (before: Place, after: Place): void => {
    if (identical(before.element, after.element)) return;
    compareFields(before, after, meaning, differences);
    if (!before.element.children.some(isElement) && !after.element.children.some(isElement)) return;
    const alignment = align(before, after, comparison);
    const { suspects, removed, added } = alignment;
    for (const member of removed) differences.push({ kind: 'removed', before, after, member });
    for (const member of added) differences.push({ kind: 'added', before, after, member });
    const ordered = (among: Pair[]): Pair[] => among.filter(([member]) => !meaning.isUnordered(member));
    if (!isAscending(ordered(suspects).map(([, member]) => member.index))) {
      differences.push({
        kind: 'order',
        before,
        after,
        members: ordered(alignment.pairs).sort(([, a], [, b]) => a.index - b.index),
      });
    }
    for (const pair of suspects) compare(...pair);
  };
  compare(before, after);
  return differences;
}

export function isAscending(numbers: readonly number[]): boolean {
  return numbers.every((number, index) => index === 0 || numbers[index - 1]! < number);
}

function compareFields(before: Place, after: Place, meaning: Meaning, differences: TreeDifference[]): void {
  const [ours, theirs] = [before.element, after.element];
  if (ours.name !== theirs.name)
    differences.push({ kind: 'value', before, after, field: TAG, was: ours.name, is: theirs.name });
  const compare = (field: string): void => {
    const [was, is] = [fieldOf(ours, field), fieldOf(theirs, field)];
    if (meaning.sameValue(before, field, was, is)) return;
    // A value pasted over a computed one is no longer derived, and must show.
    if (meaning.isDerived(before, field) && meaning.isDerived(after, field)) return;
    differences.push({ kind: 'value', before, after, field, was, is });
  };
  for (const field in theirs.attributes) if (field !== TEXT) compare(field);
  for (const field in ours.attributes) if (field !== TEXT && !Object.hasOwn(theirs.attributes, field)) compare(field);
  compare(TEXT);
}
