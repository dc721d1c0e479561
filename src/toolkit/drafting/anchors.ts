import type { Place } from '../../kernel/index.js';
import { restyledFields, textWithRunsOf } from '../meaning/guarding/restyling.js';
import { isMatch, type Matching } from '../meaning/members/matching.js';
import { isRefusedValue } from '../text/refused-values.js';
import { childElements, wholeText } from '../tree/elements.js';
import { shownText } from '../tree/letters.js';
import { childPlaces, keyOf } from '../tree/places.js';
import { formatSelector } from '../tree/pointers/index.js';
import { CASE, holdsText, isRun, RUN } from '../tree/runs.js';
import { isBroughtAlong } from './brought-along.js';
import { knownByContent } from './descent.js';
import type { Drafting } from './drafting.js';
import { isTooLarge, newMember } from './partial.js';
import { isBlank } from './roles.js';

const NEIGHBOURS_TRIED = 25;

/** The positions of the siblings that a member must stand between. One outside the list means its start or end. */
export interface Stretch {
  after: number;
  before: number;
}

export function exactly({ index }: Place): Stretch {
  return { after: index - 1, before: index + 1 };
}

/** The fields of a `member_count` that finds `matching` in a stretch as often as the end holds it there. */
export function countIn(
  container: Place,
  matching: Matching,
  stretch: Stretch | undefined,
  drafting: Drafting,
): Record<string, unknown> {
  const members = childPlaces(container);
  const positionsOf = (anchor: Matching, from: number): number[] =>
    members.filter(({ element, index }) => index > from && isMatch(element, anchor, true)).map(({ index }) => index);
  const firstUsable = (
    candidates: Place[],
    isUsable: (anchor: Matching, index: number) => boolean,
  ): [Matching, number] | undefined => {
    for (const candidate of candidates.slice(0, NEIGHBOURS_TRIED)) {
      const anchor = describeSibling(candidate, drafting);
      if (anchor && isUsable(anchor, candidate.index)) return [anchor, candidate.index];
    }
    return undefined;
  };

  // A member whose own place means nothing, as a page's set-up, marks no place for another. Nor does one that may be absent.
  const marks = drafting.inferred
    ? members
    : members.filter((member) => !drafting.meaning.isUnordered(member) && !isBroughtAlong(member, drafting));
  const earlier = stretch ? marks.filter(({ index }) => index <= stretch.after).reverse() : [];
  const [after, from = -1] = firstUsable(earlier, (anchor) => positionsOf(anchor, -1).length === 1) ?? [];
  const later = stretch ? marks.filter(({ index }) => index >= stretch.before) : [];
  const [before, to = Infinity] = firstUsable(later, (anchor, index) => positionsOf(anchor, from)[0] === index) ?? [];
  const count = positionsOf(matching, from).filter((index) => index < to).length;
  // In "A, B, A, B" no neighbour has a name of its own, so only counting says where the copy stands.
  const isAmongTwins =
    stretch && stretch.before - stretch.after === 2 && count > 1 && count < Math.min(to, members.length) - from - 1;
  return {
    matching,
    ...(after && { after }),
    ...(before && { before }),
    ...(isAmongTwins ? { position: stretch.after + 1 - from, equals: 1 } : { equals: count }),
  };
}

/** How to know a member of the end in any right solution. */
export function describeSibling(member: Place, drafting: Drafting): Matching | undefined {
  const { element } = member;
  const key = keyOf(member);
  if (drafting.differences.some((one) => one.kind === 'added' && keyOf(one.member) === key)) {
    return isTooLarge(member) ? undefined : newMember(member, drafting, () => undefined);
  }
  const selector = isBlank(member, drafting.meaning) ? undefined : drafting.namer.selectorOfUntouched(member);
  if (selector && selector.at(-1)?.on !== 'text') return formatSelector(selector);
  const known = holdsText(element) ? undefined : knownByContent(member, drafting);
  if (known) return known;
  const text = wholeText(element);
  if (isRefusedValue(text) || (!holdsText(element) && isTooLarge(member))) return undefined;
  return isRecased(member, drafting)
    ? {
        name: element.name,
        children: [{ name: RUN, text: childElements(element).map(shownText).join('') }],
        by_letters: true,
      }
    : { name: element.name, text };
}

/** Another solver may show the same letters by a font effect, over other text. */
function isRecased(member: Place, { differences, meaning }: Drafting): boolean {
  const text = differences.map(textWithRunsOf).find((one) => one && keyOf(one.after) === keyOf(member));
  return !!text && childElements(member.element).every(isRun) && !!restyledFields(text, meaning)?.includes(CASE);
}
