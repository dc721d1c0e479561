import type { ElementRole, Place } from '../../kernel/index.js';
import { Meaning } from '../meaning/comparison/meaning.js';
import { remembered } from '../remembering.js';
import { parseDecimal } from '../text/numbers.js';
import { wholeText } from '../tree/elements.js';
import { childPlaces } from '../tree/places.js';

const expressions = new Map<string, RegExp>();

/** Whether a `role` rule of the format or the profile says so. */
export function hasRole(place: Place, role: ElementRole, meaning: Meaning): boolean {
  return meaning
    .rulesAt('role', place)
    .some(
      ({ is, text }) =>
        is === role && (!text || remembered(expressions, text, () => new RegExp(text)).test(wholeText(place.element))),
    );
}

export function isParagraph(place: Place, meaning: Meaning): boolean {
  return hasRole(place, 'paragraph', meaning) || hasRole(place, 'line', meaning);
}

export function isBlank(place: Place, meaning: Meaning): boolean {
  return place.element.children.length === 0 && isParagraph(place, meaning);
}

/** A list item that ends in a colon is still an item. */
export function isHeading(place: Place, meaning: Meaning): boolean {
  if (meaning.rulesAt('heading', place).length > 0 || namesColumns(place, meaning)) return true;
  return hasRole(place, 'heading', meaning) && !hasRole(place, 'list_item', meaning);
}

function namesColumns(place: Place, meaning: Meaning): boolean {
  return (
    place.index === 0 &&
    hasRole(place, 'record', meaning) &&
    childPlaces(place).every((cell) => parseDecimal(wholeText(cell.element)) === undefined)
  );
}
