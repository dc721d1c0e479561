import { attribute, wholeText } from '../../tree/elements.js';
import type { Place } from '../../tree/places.js';
import type { TreeDifference } from '../comparison/compare-trees.js';
import type { Meaning } from '../comparison/meaning.js';
import { movedMembers } from '../comparison/moved-members.js';
import type { Exception } from '../members/exception.js';
import { pointerTo, pointerToField } from '../members/locate.js';

/** The entry of `except` that would allow a difference. */
export function remedyFor(difference: TreeDifference, meaning: Meaning): Exception {
  const pointer = pointerTo(difference.before, meaning);
  switch (difference.kind) {
    case 'value':
      return { pointer: pointerToField(pointer, difference.field) };
    case 'added':
      return { pointer, allow: 'addition' };
    case 'removed':
      return { pointer: pointerTo(difference.member, meaning), allow: 'removal' };
    case 'order':
      return {
        pointer: pointerTo(movedMembers(difference.members)[0]?.[0] ?? difference.before, meaning),
        allow: 'move',
      };
  }
}

/** A changed value is freed whatever it becomes, but a new member only under its own name or with its own text. */
export function narrowRemedyFor(difference: TreeDifference, meaning: Meaning): Exception {
  const remedy = remedyFor(difference, meaning);
  return difference.kind === 'added' ? { ...remedy, matching: describedAs(difference.member, meaning) } : remedy;
}

export function describedAs(member: Place, meaning: Meaning): Exception['matching'] {
  const { element } = member;
  const { name } = element;
  const identity = (meaning.identityRule(member)?.by ?? ['name']).filter(
    (field) => field !== 'id' && attribute(element, field) !== undefined,
  );
  const attributes = Object.fromEntries(identity.map((field) => [field, attribute(element, field) ?? '']));
  return identity.length > 0 ? { name, attributes } : { name, text: wholeText(element) };
}
