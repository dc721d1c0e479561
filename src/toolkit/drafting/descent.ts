// A page has no name, but it is the one that holds the text "Reading".
import type { Place } from '../../kernel/index.js';
import { comparedFields } from '../meaning/comparison/fingerprint.js';
import { isMatch, type PartialElement } from '../meaning/members/matching.js';
import { isRefusedValue } from '../text/refused-values.js';
import { childPlaces, placesUnder, TEXT } from '../tree/places.js';
import type { RuledEdit } from './edit.js';

const VALUES_TRIED = 40;
const LONGEST_VALUE = 200;

/** `top`, given only as what leads down to `inner`, which stands at `place`. */
export function descent(top: Place, place: Place, inner: PartialElement, edit: RuledEdit): PartialElement {
  const { parent } = place;
  if (place === top || !parent) return inner;
  return descent(top, parent, { ...identified(parent, edit), children: [inner] }, edit);
}

/** The element's tag, and its identity where the user chose that. */
export function identified(place: Place, { meaning }: RuledEdit): PartialElement {
  const { name, attributes } = place.element;
  const keys = meaning.chosenIdentity(place) === undefined ? [] : (meaning.identityRule(place)?.by ?? []);
  const held = Object.entries(attributes).filter(([key]) => keys.includes(key));
  return { name, ...(held.length && { attributes: Object.fromEntries(held) }) };
}

/** The member as the only one of its siblings to hold some worded value, best one that the prompt gives. */
export function knownByContent(member: Place, edit: RuledEdit): PartialElement | undefined {
  const { meaning, prompt } = edit;
  const values = placesUnder(member)
    .flatMap((place) => comparedFields(place, meaning).map(([field, value]) => ({ place, field, value })))
    .filter(({ value }) => /\p{L}{2}/u.test(value) && value.length <= LONGEST_VALUE && !isRefusedValue(value));
  const rank = ({ field, value }: (typeof values)[number]): number =>
    Number(field === TEXT) +
    2 * Number(value.includes(' ') && prompt.holds(value)) +
    Number(prompt.quotesExactly(value));
  const siblings = member.parent ? childPlaces(member.parent) : [];
  return values
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, VALUES_TRIED)
    .map(({ place, field, value }) =>
      descent(
        member,
        place,
        { name: place.element.name, ...(field === TEXT ? { text: value } : { attributes: { [field]: value } }) },
        edit,
      ),
    )
    .find((partial) => siblings.filter(({ element }) => isMatch(element, partial, true)).length === 1);
}
