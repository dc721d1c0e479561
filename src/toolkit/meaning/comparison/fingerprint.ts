import type { Element } from '../../../kernel/index.js';
import { sha256 } from '../../hashes.js';
import { formatNumber, parseDecimal, roundTo } from '../../text/numbers.js';
import { childPlaces, fieldOf, TEXT, type Place } from '../../tree/places.js';
import type { Meaning } from './meaning.js';

const LONGEST_PRINT = 2000;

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

/**
 * Equal for members that mean the same. It only pairs them: the pair is still compared.
 * `known` keeps those of large members, which each level above them asks for again.
 */
export function fingerprint(place: Place, meaning: Meaning, known?: Map<Element, string>): string {
  const kept = known?.get(place.element);
  if (kept !== undefined) return kept;
  const parts = [JSON.stringify(place.element.name)];
  for (const [field, value] of comparedFields(place, meaning))
    parts.push(`${field.length}:${field}${value.length}:${value}`);
  const unordered: string[] = [];
  for (const child of childPlaces(place))
    (meaning.isUnordered(child) ? unordered : parts).push(fingerprint(child, meaning, known));
  parts.push('|', unordered.sort().join(''), '>');
  const print = parts.join('');
  if (print.length <= LONGEST_PRINT) return print;
  const hash = `#${sha256(Buffer.from(print, 'utf16le'))}`;
  known?.set(place.element, hash);
  return hash;
}
