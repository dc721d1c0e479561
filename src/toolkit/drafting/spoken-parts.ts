// A new object of an unknown application holds forty properties, of which the prompt speaks of three.
import type { Place } from '../../kernel/index.js';
import { comparedFields } from '../meaning/comparison/fingerprint.js';
import type { PartialElement } from '../meaning/members/matching.js';
import { childPlaces, fieldOf, placesUnder, TEXT } from '../tree/places.js';
import { isPlacedByPrompt } from './box.js';
import type { Drafting } from './drafting.js';
import type { OnFree } from './partial.js';

/** Up to this many values, a user may have set each. */
const MOST_SET_BY_HAND = 16;
const KIND = /(?:type|kind|class)$/i;
const REASON = 'the prompt does not speak of it, and no profile says that it matters';

/** Of a large new member that no profile knows, only what the prompt speaks of is required, and what says its kind. */
export function spokenParts(
  partial: PartialElement,
  member: Place,
  drafting: Drafting,
  onFree: OnFree,
): PartialElement {
  const { inferred, prompt, meaning } = drafting;
  const values = placesUnder(member).reduce((sum, place) => sum + comparedFields(place, meaning).length, 0);
  if (!inferred || !prompt.isGiven || values <= MOST_SET_BY_HAND || drafting.isCarriedOver(member)) return partial;
  return spokenIn(partial, member, drafting, onFree) ?? keeping(partial, (field) => KIND.test(field));
}

/** Undefined when the prompt speaks of nothing in it. */
function spokenIn(
  partial: PartialElement,
  place: Place,
  drafting: Drafting,
  onFree: OnFree,
): PartialElement | undefined {
  const isSpoken = (field: string): boolean =>
    drafting.evidence.speaksOf(place, field, fieldOf(place.element, field) ?? '');
  const places = childPlaces(place);
  const children = (partial.children ?? []).flatMap(
    (child, index) => spokenIn(child as PartialElement, places[index]!, drafting, onFree) ?? [],
  );
  const text = partial.text && isSpoken(TEXT) ? partial.text : undefined;
  const identity = drafting.meaning.identityRule(place)?.by ?? [];
  const fields = Object.keys(partial.attributes ?? {});
  const isKept = (field: string): boolean =>
    isSpoken(field) || KIND.test(field) || identity.includes(field) || isPlacedByPrompt(place, field, drafting);
  for (const field of fields) if (!isKept(field)) onFree(place, field, REASON);
  // A property's name is in the prompt by chance, unless its value is too.
  const isSpokenItself = fields.some((field) => isSpoken(field) && !(identity.includes(field) && places.length === 1));
  if (children.length === 0 && text === undefined && !isSpokenItself) return undefined;
  return { ...keeping(partial, isKept), ...(text && { text }), ...(children.length && { children }) };
}

function keeping({ name, attributes = {} }: PartialElement, isKept: (field: string) => boolean): PartialElement {
  const kept = Object.entries(attributes).filter(([field]) => isKept(field));
  return { name, ...(kept.length && { attributes: Object.fromEntries(kept) }) };
}
