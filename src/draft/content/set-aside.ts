import type { TreeDifference } from '../../toolkit/meaning/comparison/compare-trees.js';
import { comparedFields } from '../../toolkit/meaning/comparison/fingerprint.js';
import { namesField } from '../../toolkit/meaning/comparison/meaning.js';
import { movedMembers } from '../../toolkit/meaning/comparison/moved-members.js';
import { childElements, ownText } from '../../toolkit/tree/elements.js';
import { isEpochTime, isUuid } from '../../toolkit/meaning/noise/index.js';
import { placesUnder, TEXT, trailOf, type Place } from '../../toolkit/tree/places.js';
import { isRefusedValue } from '../../toolkit/text/refused-values.js';
import { showingSetting } from './inference/view-state.js';
import { namesKey } from './inference/vocabulary.js';
import { dayOf } from '../../toolkit/text/days.js';
import type { Drafting } from './drafting.js';
import { holdsValue } from './evidence.js';
import { isNamedInPrompt } from './labels.js';
import { isTooLarge } from './partial.js';

const LONGEST_STAMP = 40;
const MOVED_BY_HAND = 2;
const PLACES_READ = 200;
/** Past this many differences none is weighed by itself: the edit is compared with the demonstration. */
const MAX_WEIGHED = 5000;

/** A difference that no check requires. One that `follows` from another still has to be the seed's or the demonstration's. */
export interface SetAside {
  difference: TreeDifference;
  reason: string;
  follows?: boolean;
}

/** What the edit set is required, unless there is evidence that it is free. If that leaves nothing, all of it is required. */
export function setAside(drafting: Drafting): SetAside[] {
  const { differences } = drafting;
  if (differences.length > MAX_WEIGHED) return [];
  const related = drafting.inferred && drafting.prompt.isGiven ? relatedAmong(drafting) : new Set();
  const aside = differences.flatMap((difference): SetAside[] => {
    if (followsRename(difference, drafting))
      return [{ difference, reason: 'it refers to what was renamed', follows: true }];
    if (
      drafting.inferred &&
      !related.has(difference) &&
      showingSetting('member' in difference ? difference.member : difference.after)
    ) {
      return [{ difference, reason: 'it records how the document was shown' }];
    }
    const isUnrelated = related.size > 0 && !related.has(difference) && difference.kind !== 'removed';
    const reason =
      whyGenerated(difference, drafting) ??
      (isUnrelated
        ? 'the prompt speaks of neither it nor its value, so the application is taken to have written it'
        : undefined);
    return reason ? [{ difference, reason }] : [];
  });
  return aside.length < differences.length ? aside : [];
}

/** Those that the prompt speaks of, and the new links to a new member that it speaks of. */
function relatedAmong(drafting: Drafting): Set<TreeDifference> {
  const spoken = drafting.differences.filter((one) => isRelated(one, drafting));
  // A token says by itself whose key it is; a number does so with its field's name.
  const keysIn = (one: TreeDifference): string[] =>
    Object.entries(one.kind === 'added' ? one.member.element.attributes : {}).flatMap(([field, value]) => {
      if (/^[0-9]+$/.test(value)) return namesKey(field) ? `${field}=${value}` : [];
      return value.length > 3 && /[0-9]/.test(value) && /[A-Za-z]/.test(value) ? value : [];
    });
  const keys = new Set(spoken.flatMap(keysIn));
  return new Set([...spoken, ...drafting.differences.filter((one) => keysIn(one).some((key) => keys.has(key)))]);
}

function followsRename(difference: TreeDifference, { differences, meaning }: Drafting): boolean {
  const isReference = (one: TreeDifference): boolean =>
    one.kind === 'value' && meaning.rulesAt('refers', one.after).some(({ fields }) => namesField(fields, one.field));
  if (difference.kind !== 'value' || !isReference(difference)) return false;
  return differences.some(
    (one) =>
      one.kind === 'value' &&
      one.was &&
      one.is &&
      !isReference(one) &&
      difference.was?.replace(one.was, () => one.is!) === difference.is,
  );
}

function whyGenerated(difference: TreeDifference, drafting: Drafting): string | undefined {
  const { prompt, inferred, meaning, evidence, fromNothing } = drafting;
  if (difference.kind !== 'value') return undefined;
  const { after, field, was, is = '' } = difference;
  if (evidence.refersToFreeName(after, field, is)) return 'it refers to a new member whose name is free';
  if (
    is !== '' &&
    drafting.file
      .split('/')
      .at(-1)
      ?.replace(/\.[^.]*$/, '') === is.replace(/\.[^.]*$/, '') &&
    inferred
  )
    return 'it follows the name of the file';
  if (fromNothing) return evidence.whyFree(after, field, is);
  if (is.length <= LONGEST_STAMP && isRefusedValue(is, prompt.text) && !prompt.statedDate(is))
    return 'it is a time that the prompt does not state';
  const rule = meaning.fieldRule('open', after, field);
  if (rule?.generated && is !== '' && !prompt.statesText(is) && !prompt.asksFor(field))
    return rule.reason ?? 'the application chooses it';
  if (!inferred || prompt.statesText(is)) return undefined;
  if ((isUuid(is) || isEpochTime(is)) && !holdsValue(drafting.seed.element, is)) return 'it is a UUID or an epoch time';
  if (!was && !is) return 'an empty value and none are the same';
  return prompt.isGiven && dayOf(is) ? 'it is a date that the prompt does not state' : undefined;
}

function hasLikeSiblings({ element, parent }: Place): boolean {
  return parent !== undefined && childElements(parent.element, element.name).length > 1;
}

/** The prompt gives a value that the difference sets, or names its field or a member that it lies in. */
function isRelated(difference: TreeDifference, drafting: Drafting): boolean {
  const { prompt, evidence, meaning } = drafting;
  if (difference.kind === 'order') {
    const isOnlyChange = drafting.differences.every(({ kind }) => kind === 'order');
    const isDeliberate = movedMembers(difference.members).length <= MOVED_BY_HAND && !prompt.freesPlace();
    return (
      prompt.speaksOf('reordering') &&
      (isOnlyChange || (isDeliberate && difference.members.some(([member]) => isNamedInPrompt(member, drafting))))
    );
  }
  // A member's name may lie in one of its properties.
  const holdsQuotedName = (member: Place): boolean =>
    !isTooLarge(member) &&
    placesUnder(member).some(({ element }) =>
      [...Object.values(element.attributes), ownText(element)].some((value) => prompt.quotesExactly(value)),
    );
  // The root and what lies directly in it are named after the whole document, which every prompt mentions.
  const liesInNamed = (place: Place): boolean =>
    trailOf(place).some(
      (step) =>
        (step.parent?.parent !== undefined || (step === place && step.parent !== undefined)) &&
        (isNamedInPrompt(step, drafting) || (hasLikeSiblings(step) && holdsQuotedName(step))),
    );
  if (difference.kind === 'value') {
    const { before, after, field, is = '' } = difference;
    return evidence.speaksOf(after, field, is) || liesInNamed(before) || liesInNamed(after);
  }
  const inside = placesUnder(difference.member).slice(0, PLACES_READ);
  return (
    liesInNamed(difference.before) ||
    evidence.speaksOf(difference.member, TEXT, '') ||
    inside.some((place) =>
      comparedFields(place, meaning).some(([field, value]) => evidence.speaksOf(place, field, value)),
    )
  );
}
