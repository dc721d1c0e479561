// "In small letters" and "a big logo" leave the size to the solver, but not any size.
import type { Place } from '../../kernel/index.js';
import type { Range } from '../meaning/members/range.js';
import { parseDecimal, roundTo } from '../text/numbers.js';
import { attribute } from '../tree/elements.js';
import type { RuledEdit } from './edit.js';
import { hasRole } from './roles.js';

/** By how much a size may differ from the demonstration's, against the prompt's word. */
const FACTOR = { letters: 1.4, picture: 2.5 };

export function sizeLimit(member: Place, field: string, { prompt, meaning }: RuledEdit): Range | undefined {
  const isPicture = field === 'width' && member.element.children.length === 0 && hasRole(member, 'embedded', meaning);
  const size = parseDecimal(attribute(member.element, field) ?? '');
  if (!prompt.isRead || !size || !(isPicture || field === 'font_size')) return undefined;
  const [small, large] = ['small', 'large'].map((word) => prompt.speaksOf(isPicture ? word : `${word} letters`));
  const factor = isPicture ? FACTOR.picture : FACTOR.letters;
  if (small === large) return undefined;
  return small ? { at_most: roundTo(size * factor, 2) } : { at_least: roundTo(size / factor, 2) };
}
