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
