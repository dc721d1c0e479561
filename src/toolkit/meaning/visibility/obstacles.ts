// White text on a white page, a size of 1 pt and a label off the page are all there in the file, and nobody sees them.
import type { Element, Place } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';
import { attribute } from '../../tree/elements.js';
import { Meaning } from '../comparison/meaning.js';
import { drawnIn, type Drawn } from './drawn.js';
import type { Finding } from './finding.js';
import { hidden, outOfRange } from './own-fields.js';
import { covered, lostOnGround, offPage, overflowing, overprinted } from './surroundings.js';

/** What comes within this factor of being an obstacle is kept, since the attempt may go that much further. */
export const LEEWAY = 1.5;
const OF_LOOK = [hidden, outOfRange, lostOnGround];
const OF_PLACE = [offPage, covered, overprinted, overflowing];
const STATED = /(\w+)=(.*?)(?= \w+=|\}$)/g;

export interface Obstacle extends Finding {
  place: Place;
}

const known = new WeakMap<Element, Obstacle[]>();

/** `root` must be of a content view that was made under the rules of `meaning`. */
export function obstaclesIn(root: Element, meaning: Meaning): Obstacle[] {
  if (!meaning.rules.some(({ rule }) => rule === 'visibility')) return [];
  return remembered(known, root, () =>
    drawnIn(root, meaning).flatMap((drawn) =>
      [...looksOf(drawn), ...OF_PLACE.flatMap((find) => find(drawn))]
        .filter(({ degree }) => degree > 1 / LEEWAY)
        .map((finding) => ({ ...finding, place: drawn.place })),
    ),
  );
}

/** Of each kind, the worst in the element or any of its parts. */
function looksOf(drawn: Drawn): Finding[] {
  const findings = [drawn, ...partsOf(drawn)].flatMap((one) => OF_LOOK.flatMap((find) => find(one)));
  if (!drawn.rule.parts) return findings;
  const mildestFirst = findings.sort((a, b) => Number(a.degree > b.degree) - Number(a.degree < b.degree));
  return [...new Map(mildestFirst.map((one) => [`${one.cause} ${one.detail}`, one])).values()];
}

function partsOf(drawn: Drawn): Drawn[] {
  const { place, rule, words } = drawn;
  const parts = (rule.parts && attribute(place.element, rule.parts)?.split(' | ')) || [];
  return parts.map((part) => {
    const own = [...part.matchAll(STATED)].map(([, field = '', value = '']) => [field, value] as const);
    const element = { ...place.element, attributes: { ...place.element.attributes, ...Object.fromEntries(own) } };
    return { ...drawn, place: { ...place, element }, words: new Map([[element, [...words.values()].flat()]]) };
  });
}
