import { formatNumber, parseDecimal, roundTo } from '../numbers.js';
import { childPlaces, fieldOf, TEXT, type Place } from '../places.js';
import type { Meaning } from './meaning.js';

/** The fields that count when comparing, sorted, with each lone number in one spelling. */
export function comparedFields(place: Place, meaning: Meaning): [string, string][] {
  const fields: [string, string][] = [];
  for (const name of [...Object.keys(place.element.attributes).sort(), TEXT]) {
    const value = fieldOf(place.element, name);
    if (value === undefined || meaning.isDerived(place, name)) continue;
    const number = meaning.fieldRule('numeric', place, name) && parseDecimal(value);
    fields.push([name, number === undefined ? value : formatNumber(roundTo(number, 6))]);
  }
  return fields;
}

/** Equal for members that mean the same. It only pairs them: the pair is still compared. */
export function fingerprint(place: Place, meaning: Meaning): string {
  const [ordered, unordered]: [string[], string[]] = [[], []];
  for (const child of childPlaces(place))
    (meaning.isUnordered(child) ? unordered : ordered).push(fingerprint(child, meaning));
  return `<${JSON.stringify([place.element.name, comparedFields(place, meaning)])}${ordered.join('')}|${unordered.sort().join('')}>`;
}
