import type { Place } from '../../kernel/index.js';
import { Meaning } from '../meaning/comparison/meaning.js';
import { attribute, wholeText } from '../tree/elements.js';
import { childPlaces } from '../tree/places.js';
import { exactly, type Stretch } from './anchors.js';
import type { Drafting } from './drafting.js';
import type { RuledEdit } from './edit.js';
import { isNamedInPrompt, subjectOf } from './labels.js';
import { hasRole, isBlank, isHeading } from './roles.js';

/** Where a new member may stand, or undefined for anywhere in its container. `fellows` were added with it. */
export function stretchFor(member: Place, fellows: Place[], edit: Drafting): Stretch | undefined {
  const { meaning, prompt } = edit;
  if (meaning.isUnordered(member) && !(edit.inferred && prompt.pinsPlace(subjectOf(member, edit)))) return undefined;
  if (edit.fromNothing) return edit.inferred || prompt.freesPlace() ? undefined : exactly(member);
  if (meaning.rulesAt('box', member).length)
    return prompt.speaksOf('stacking') || wrapsOld(member, edit) ? exactly(member) : undefined;
  if (
    prompt.pinsPlace(subjectOf(member, edit)) ||
    (meaning.rulesAt('pinned', member).length > 0 && !prompt.freesPlace())
  )
    return exactly(member);

  const siblings = childPlaces(member.parent!);
  const neighbours = fellows.filter(({ index }) => Math.abs(index - member.index) === 1);
  if (
    neighbours.some((other) => kindOf(other, meaning) !== kindOf(member, meaning)) ||
    isHeading(member, meaning) ||
    isBlank(member, meaning)
  )
    return exactly(member);
  if (hasRole(member, 'numbered_item', meaning) && !prompt.freesPlace()) return exactly(member);
  const section = sectionOf(member, siblings, edit);
  const heading = siblings
    .slice(0, member.index)
    .findLast((one) => isHeading(one, meaning) || one.index === section.after);
  const isUnderNamed = (heading && isNamedInPrompt(heading, edit)) || isInNamedRecord(member, siblings, edit);
  if (prompt.pinsLoosely(subjectOf(member, edit)) && !isUnderNamed) return exactly(member);
  // Prose and code read in order, so each new line follows the one before it.
  const follows =
    neighbours.some(({ index }) => index < member.index) &&
    !hasRole(member, 'list_item', meaning) &&
    wholeText(member.element) !== '' &&
    !prompt.freesPlace();
  return narrowed(follows ? { ...section, after: member.index - 1 } : section, member, siblings, edit);
}

/** "Under Tenors" says whose child it is, and nothing of its place among the others. */
function isInNamedRecord(member: Place, siblings: Place[], edit: Drafting): boolean {
  const isNamed = (place: Place): boolean => place.index !== member.index && isNamedInPrompt(place, edit);
  const holders = [member.parent, member.parent?.parent];
  return edit.inferred && !siblings.some(isNamed) && holders.some((one) => one?.parent && isNamedInPrompt(one, edit));
}

/** A list item that went to another heading may stand there as a new one would. Any other move is to its very place. */
export function stretchForMoved(earlier: Place, member: Place, edit: Drafting): Stretch {
  const { meaning } = edit;
  const headings = (place: Place, end = place.index): string[] =>
    childPlaces(place.parent!).flatMap((one) =>
      one.index < end && isHeading(one, meaning) ? wholeText(one.element) : [],
    );
  if (!hasRole(member, 'list_item', meaning)) return exactly(member);
  const left = headings(earlier).at(-1);
  const hasLeft = left !== undefined && left !== headings(member).at(-1) && headings(member, Infinity).includes(left);
  return (hasLeft && stretchFor(member, [], edit)) || exactly(member);
}

/** A list item stays in its list, a line in its block and under the line that it is indented from, and anything else under its heading. */
export function sectionOf(member: Place, siblings: Place[], { meaning }: RuledEdit): Stretch {
  const [inList, indent] = [hasRole(member, 'list_item', meaning), indentOf(member, meaning)];
  const ends = (other: Place): boolean =>
    isHeading(other, meaning) ||
    (hasRole(member, 'line', meaning) && isBlank(other, meaning)) ||
    (indent > 0 && indentOf(other, meaning) < indent) ||
    (hasRole(member, 'table_line', meaning) && !hasRole(other, 'table_line', meaning)) ||
    (inList && !hasRole(other, 'list_item', meaning) && indentOf(other, meaning) === 0);
  return {
    after: siblings.findLast((other) => other.index < member.index && ends(other))?.index ?? -1,
    before: siblings.find((other) => other.index > member.index && ends(other))?.index ?? Infinity,
  };
}

/** "Anywhere after Costs" frees a member on one side of the sibling that it names. */
export function narrowed(stretch: Stretch, member: Place, siblings: Place[], edit: RuledEdit): Stretch {
  const isBound = (other: Place, side: string): boolean =>
    edit.prompt.speaksOf(side) &&
    stretch.after < other.index &&
    other.index < stretch.before &&
    isNamedInPrompt(other, edit);
  const after = siblings.findLast((other) => other.index < member.index && isBound(other, 'anywhere after'));
  const before = siblings.find((other) => other.index > member.index && isBound(other, 'anywhere before'));
  // "Somewhere above Method" reaches back over the sections before, as far as a sibling that it names too.
  const end = siblings.find((other) => other.index > member.index && isNamedInPrompt(other, edit));
  if (
    end &&
    edit.prompt.speaksOf('anywhere before') &&
    isHeading(end, edit.meaning) &&
    !hasRole(member, 'list_item', edit.meaning)
  )
    return {
      before: end.index,
      after: siblings.findLast((other) => other.index < member.index && isNamedInPrompt(other, edit))?.index ?? -1,
    };
  return { after: after?.index ?? stretch.after, before: before?.index ?? stretch.before };
}

/** A new group of old shapes lies where they lay, or the drawing would look otherwise. */
function wrapsOld(member: Place, drafting: Drafting): boolean {
  return !drafting.isCarriedOver(member) && childPlaces(member).some((child) => drafting.isCarriedOver(child));
}

function indentOf(member: Place, meaning: Meaning): number {
  const line = hasRole(member, 'line', meaning) ? wholeText(member.element) : '';
  return line.length - line.trimStart().length;
}

function kindOf(member: Place, meaning: Meaning): string {
  const { element } = member;
  return [
    element.name,
    attribute(element, 'role'),
    hasRole(member, 'list_item', meaning),
    isBlank(member, meaning),
  ].join();
}
