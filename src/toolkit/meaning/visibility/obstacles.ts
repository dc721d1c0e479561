// White text on a white page, a size of 1 pt and a label off the page are all there in the file, and nobody sees them.
import type { Element, Place } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { Meaning } from '../comparison/meaning.js';
import { drawnIn, type Drawn } from './drawn.js';
import { matters, mildestFirst, type Finding } from './finding.js';
import { hidden, outOfRange } from './own-fields.js';
import { covered, lostOnGround, offPage, overflowing, overprinted } from './surroundings.js';

type Finder = (drawn: Drawn) => Finding[];

const OF_LOOK: Finder[] = [hidden, outOfRange, lostOnGround];
const FINDERS = [...OF_LOOK, offPage, covered, overprinted, overflowing];
const STATED = /(\w+)=(.*?)(?= \w+=|\}$)/g;

export interface Obstacle extends Finding {
  place: Place;
  foundBy?: Finder;
}

const known = new WeakMap<Element, { finders: Finder[]; obstacles: Obstacle[] }>();

/**
 * `root` must be of a content view that was made under the rules of `meaning`. With `like`, obstacles of other kinds
 * than those may be left out.
 */
export function obstaclesIn(root: Element, meaning: Meaning, like?: Obstacle[]): Obstacle[] {
  if (!meaning.rules.some(({ rule }) => rule === 'visibility')) return [];
  const before = known.get(root);
  const wanted = new Set(like ? like.map(({ foundBy }) => foundBy) : FINDERS);
  const finders = FINDERS.filter((finder) => wanted.has(finder) || before?.finders.includes(finder));
  if (finders.length === before?.finders.length) return before.obstacles;
  const obstacles: Obstacle[] = [];
  for (const drawn of drawnIn(root, meaning))
    for (const foundBy of finders)
      for (const finding of drawn.rule.parts && OF_LOOK.includes(foundBy) ? inParts(drawn, foundBy) : foundBy(drawn))
        if (matters(finding.degree)) obstacles.push({ ...finding, place: drawn.place, foundBy });
  known.set(root, { finders, obstacles });
  return obstacles;
}

/** Of each kind, the worst in the element or any of its parts. */
function inParts(drawn: Drawn, find: Finder): Finding[] {
  const findings = [drawn, ...partsOf(drawn)].flatMap(find);
  return [...new Map(mildestFirst(findings).map((one) => [`${one.cause} ${one.detail}`, one])).values()];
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
