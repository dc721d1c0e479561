import { childPlaces, TEXT, type Place } from '../../tree/places.js';
import { comparedFields } from './fingerprint.js';
import type { Meaning } from './meaning.js';

const MAX_ELEMENTS = 200;
const WORD = /[A-Za-z0-9\u0080-\uffff]+/g;
/** Paragraphs share most of their formatting, so their words say more about which is which. */
const WEIGHT_OF_WORDS = 0.8;

export interface Features {
  words: Set<string>;
  values: Set<string>;
}

export function featuresOf(member: Place, meaning: Meaning): Features {
  const features: Features = { words: new Set(), values: new Set() };
  const places = [member];
  for (const place of places) {
    for (const [field, value] of comparedFields(place, meaning)) {
      if (field === TEXT) for (const word of value.match(WORD) ?? []) features.words.add(word);
      else features.values.add(`${place.element.name} ${field}=${value}`);
    }
    if (places.length < MAX_ELEMENTS) places.push(...childPlaces(place).slice(0, MAX_ELEMENTS - places.length));
  }
  return features;
}

/** From 0, nothing shared, to 1. */
export function likeness(a: Features, b: Features): number {
  const values = shared(a.values, b.values);
  if (a.words.size + b.words.size === 0) return values;
  return WEIGHT_OF_WORDS * shared(a.words, b.words) + (1 - WEIGHT_OF_WORDS) * values;
}

function shared(a: Set<string>, b: Set<string>): number {
  if (a.size + b.size === 0) return 1;
  let count = 0;
  for (const item of a) if (b.has(item)) count++;
  return (2 * count) / (a.size + b.size);
}
