import type { Counterparts, DifferenceOf, Place } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { parentsOf } from '../../../src/toolkit/drafting/edit.js';
import { isTooLarge } from '../../../src/toolkit/drafting/partial.js';
import { hasRole, isParagraph } from '../../../src/toolkit/drafting/roles.js';
import { wholeText } from '../../../src/toolkit/tree/elements.js';
import { childPlaces } from '../../../src/toolkit/tree/places.js';

export interface Embedding {
  object: Place;
  /** The paragraph that holds it, in the end. */
  host: Place;
  container: Counterparts;
}

/** The object that an addition puts into a paragraph, old or new, if that is all it does. */
export function embeddingOf(
  { before, after, member }: DifferenceOf<'added'>,
  drafting: Drafting,
): Embedding | undefined {
  const { meaning } = drafting;
  const isPlaceable = (place: Place): boolean => hasRole(place, 'embedded', meaning) && !isTooLarge(place);
  const [only, ...others] = childPlaces(member);
  if (isParagraph(member, meaning) && only && others.length === 0 && isPlaceable(only))
    return { object: only, host: member, container: { before, after } };
  const container = parentsOf({ before, after });
  const isOnlyChange =
    drafting.differences.every((one) => one.after !== after || ('member' in one && one.member === member)) &&
    wholeText(before.element).length + wholeText(member.element).length === wholeText(after.element).length;
  return container && isParagraph(after, meaning) && isOnlyChange && isPlaceable(member)
    ? { object: member, host: after, container }
    : undefined;
}
