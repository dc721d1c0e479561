import type { Place, TreeDifference } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { isNamedInPrompt } from '../../../src/toolkit/drafting/labels.js';
import { isTooLarge } from '../../../src/toolkit/drafting/partial.js';
import { comparedFields } from '../../../src/toolkit/meaning/comparison/fingerprint.js';
import { movedMembers } from '../../../src/toolkit/meaning/comparison/moved-members.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { childElements, ownText } from '../../../src/toolkit/tree/elements.js';
import { namesKey } from '../../../src/toolkit/tree/naming/vocabulary.js';
import { placesUnder, TEXT, trailOf } from '../../../src/toolkit/tree/places.js';

const MOVED_BY_HAND = 2;
const PLACES_READ = 200;

const known = new WeakMap<Drafting, Set<TreeDifference>>();

/** Those that the prompt speaks of, and the new links to a new member that it speaks of. */
export function spokenDifferences(drafting: Drafting): Set<TreeDifference> {
  return remembered(known, drafting, () => (drafting.prompt.isGiven ? relatedAmong(drafting) : new Set()));
}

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
