// A library that drops a sheet's frozen panes, or a phrase's font, has lost how the document looks and none of what it says.
import { remembered } from '../../remembering.js';
import { ownText } from '../../tree/elements.js';
import { childPlaces, placesUnder, TEXT, type Place } from '../../tree/places.js';
import type { TreeDifference } from '../comparison/compare-trees.js';
import { comparedFields } from '../comparison/fingerprint.js';
import { namesField, type Meaning } from '../comparison/meaning.js';

const END_OF_FIELDS = '\x03';
const prints = new WeakMap<Place, string>();

/** With no `field`, whether the element is, as a whole. */
export function isAppearanceAt(place: Place, meaning: Meaning, field?: string): boolean {
  return meaning
    .rulesAt('appearance', place)
    .some(({ fields }) => !fields || (field !== undefined && namesField(fields, field)));
}

/** Whether a difference changes only how the document looks. It may still make content unreadable. */
export function isAppearance(difference: TreeDifference, meaning: Meaning): boolean {
  const { before, after } = difference;
  if (difference.kind === 'value' && isAppearanceAt(before, meaning, difference.field))
    return isAppearanceAt(after, meaning, difference.field);
  if ('member' in difference && substanceOf(difference.member, meaning) === '') return true;
  // Formatting cuts a text into pieces, so losing it changes the pieces and not the text.
  const isText = difference.kind === 'value' && difference.field === TEXT;
  const [ours, theirs] = isText ? [before.parent, after.parent] : [before, after];
  const isPieced = (place: Place): boolean => childPlaces(place).some((child) => isPiece(child, meaning));
  return !!ours && !!theirs && isPieced(ours) && substanceOf(ours, meaning) === substanceOf(theirs, meaning);
}

/** The looks that these differences give, each as `TAG FIELD=VALUE`. */
export function looksSetBy(differences: readonly TreeDifference[], meaning: Meaning): string[] {
  const lookOf = ({ element }: Place, field: string, value = ''): string => `${element.name} ${field}=${value}`;
  return differences.flatMap((one) => {
    if (one.kind === 'value')
      return isAppearanceAt(one.after, meaning, one.field) ? lookOf(one.after, one.field, one.is) : [];
    if (one.kind !== 'added') return [];
    // What a new piece shares with the text that it was cut from was not set.
    const looksIn = (place: Place): string[] =>
      Object.entries(place.element.attributes).flatMap(([field, value]) =>
        isAppearanceAt(place, meaning, field) ? lookOf(place, field, value) : [],
      );
    const had = new Set(isPiece(one.member, meaning) ? childPlaces(one.before).flatMap(looksIn) : []);
    return placesUnder(one.member)
      .flatMap(looksIn)
      .filter((look) => !had.has(look));
  });
}

export function isPiece(place: Place, meaning: Meaning): boolean {
  return meaning.rulesAt('appearance', place).some(({ pieces }) => pieces);
}

/** All that an element says, with its appearance left out. Empty for one that only its name and its looks make up. */
function substanceOf(place: Place, meaning: Meaning): string {
  return remembered(prints, place, () => {
    if (isAppearanceAt(place, meaning)) return '';
    const fields = comparedFields(place, meaning);
    const kept = fields.filter(([field]) => field !== TEXT && !isAppearanceAt(place, meaning, field));
    if (isPiece(place, meaning)) return JSON.stringify(kept) + END_OF_FIELDS + ownText(place.element);
    const inside = ownText(place.element) + joined(childPlaces(place).map((child) => substanceOf(child, meaning)));
    const identity = meaning.identityRule(place);
    const isOnlyLook =
      inside === '' &&
      identity?.fixed &&
      kept.length < fields.length &&
      kept.every(([field]) => identity.by.includes(field));
    return isOnlyLook ? '' : `\x01${place.element.name}${JSON.stringify(kept)}${inside}\x02`;
  });
}

/** A piece goes on from the one before it where they differ in nothing but their looks. */
function joined(parts: string[]): string {
  const fieldsOf = (part = ''): string => (part.startsWith('[') ? part.slice(0, part.indexOf(END_OF_FIELDS)) : '');
  const goesOn = (index: number): boolean =>
    fieldsOf(parts[index]) !== '' && fieldsOf(parts[index]) === fieldsOf(parts[index - 1]);
  return parts.map((part, index) => (goesOn(index) ? part.slice(part.indexOf(END_OF_FIELDS) + 1) : part)).join('');
}
