import type { Element, Place } from '../../kernel/index.js';
import { remembered } from '../remembering.js';
import { wholeText } from '../tree/elements.js';
import { childPlaces, keyOf } from '../tree/places.js';
import { isRun } from '../tree/runs.js';
import type { RuledEdit } from './edit.js';

const formerPlaces = new WeakMap<RuledEdit, Map<string, Place>>();

/** What an edited element was in the seed. A new run is old text, split off: it was the run that held the text. */
export function formerOf(place: Place, edit: RuledEdit): Element | undefined {
  const known = remembered(
    formerPlaces,
    edit,
    () => new Map(edit.differences.map(({ before, after }) => [keyOf(after), before])),
  );
  const holder = isRun(place.element) && place.parent ? known.get(keyOf(place.parent)) : undefined;
  const text = holder ? wholeText(place.element) : '';
  const former =
    known.get(keyOf(place)) ?? (holder && childPlaces(holder).find(({ element }) => wholeText(element).includes(text)));
  return former?.element;
}
