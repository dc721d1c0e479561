// White text on a white page, a size of 1 pt and a label off the page are all there in the file, and nobody sees them.
import type { Element, Place } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';
import { attribute, isElement, wholeText } from '../../tree/elements.js';
import type { Box, Span } from '../comparison/boxes.js';
import { Meaning } from '../comparison/meaning.js';
import { faintness } from './contrast.js';
import { drawnIn, numberAt, type Drawn } from './drawn.js';

const PAPER = '#ffffff';
const OFF = /^(?:|false|none|0)$/;
const LEAST_ON_PAGE = 0.75;
const LEAST_UNCOVERED = 0.2;
/** Past this many on one page, shapes are not set against each other, which takes square time. */
const MOST_LAYERS = 3000;
/** What comes within this factor of being an obstacle is kept, since the attempt may go that much further. */
export const LEEWAY = 1.5;

/** Something that keeps an element from being seen. */
export interface Obstacle {
  place: Place;
  /** The field at fault, or `colour`, `page` or `covered`. */
  cause: string;
  /** Tells two of one cause apart: which way a number is out of range, or the ground that a colour is lost on. */
  detail: string;
  /** Above 1 it hides the element, and the more so the higher. */
  degree: number;
  says: string;
}

type Finding = Omit<Obstacle, 'place'>;

const known = new WeakMap<Element, Obstacle[]>();

/** `root` must be of a content view that was made under the rules of `meaning`. */
export function obstaclesIn(root: Element, meaning: Meaning): Obstacle[] {
  if (!meaning.rules.some(({ rule }) => rule === 'visibility')) return [];
  return remembered(known, root, () =>
    drawnIn(root, meaning).flatMap((drawn) =>
      [...hidden(drawn), ...outOfRange(drawn), ...lostOnGround(drawn), ...offPage(drawn), ...covered(drawn)]
        .filter(({ degree }) => degree > 1 / LEEWAY)
        .map((finding) => ({ ...finding, place: drawn.place })),
    ),
  );
}

function hidden({ place, rule: { hiding = [] } }: Drawn): Finding[] {
  return hiding.flatMap((field) => {
    const value = attribute(place.element, field) ?? '';
    return OFF.test(value) ? [] : { cause: field, detail: '', degree: Infinity, says: `has ${field} ${value}` };
  });
}

function outOfRange({ place, rule: { ranges = {} } }: Drawn): Finding[] {
  return Object.entries(ranges).flatMap(([field, [least, most]]) => {
    const value = numberAt(place, field);
    if (value === undefined) return [];
    const degrees = { low: timesPast(-least, -value), high: timesPast(most, value) };
    const detail = degrees.low > degrees.high ? 'low' : 'high';
    return { cause: field, detail, degree: degrees[detail], says: `has ${field} ${value}, which is too ${detail}` };
  });
}

/** By what factor `value` is above `limit`, or with less than 1 below it. */
function timesPast(limit: number, value: number): number {
  if (limit * value <= 0) return value > limit ? Infinity : 0;
  return limit > 0 ? value / limit : limit / value;
}

function lostOnGround(drawn: Drawn): Finding[] {
  const { element } = drawn.place;
  const inks = (drawn.rule.ink ?? []).flatMap((field) => attribute(element, field) ?? []);
  if (inks.length === 0 || element.children.some(isElement)) return [];
  const colours = inks.filter((ink) => ink !== 'none');
  if (colours.length === 0) return [{ cause: 'colour', detail: 'none', degree: Infinity, says: 'has no colour' }];
  const isText = element.children.length > 0;
  return groundsBehind(drawn).map((ground) => ({
    cause: 'colour',
    detail: ground,
    degree: Math.min(...colours.map((ink) => faintness(ink, ground, isText))),
    says: `is ${colours[0]} on ${ground}`,
  }));
}

/** The colours that may lie directly behind it. A shape that does not fill its box may, and so may what is behind that. */
function groundsBehind(drawn: Drawn): string[] {
  const grounds: string[] = [];
  const isOwnInk = drawn.rule.ink?.includes(drawn.rule.ground ?? '');
  let isPlaced = false;
  for (let level: Drawn | undefined = drawn; level; level = level.holder) {
    if (level.ground !== undefined && !(level === drawn && isOwnInk)) return [...grounds, level.ground];
    const { box, page, drawnAfter } = level;
    if (!box || isPlaced || page.layers.length > MOST_LAYERS) continue;
    isPlaced = true;
    for (const layer of page.layers.slice(0, drawnAfter).reverse()) {
      if (shareIn(box, layer.box!) <= 0.5) continue;
      grounds.push(layer.ground!);
      if (layer.rule.solid) return grounds;
    }
  }
  return [...grounds, PAPER];
}

function offPage({ box, page, place }: Drawn): Finding[] {
  if (!box || !page.box) return [];
  const share = shareIn(box, page.box);
  // A picture or a band may bleed off the page; words may not.
  const least = wholeText(place.element) ? LEAST_ON_PAGE : 1 - LEAST_ON_PAGE;
  if (share === 1) return [];
  return [{ cause: 'page', detail: '', degree: least / share, says: `lies ${share ? 'partly ' : ''}off the page` }];
}

function covered({ box, page, drawnUpTo }: Drawn): Finding[] {
  if (!box || page.layers.length > MOST_LAYERS) return [];
  const covers = page.layers.slice(drawnUpTo).filter(({ rule }) => rule.solid);
  const share = Math.max(0, ...covers.map((cover) => shareIn(box, cover.box!)));
  return [{ cause: 'covered', detail: '', degree: LEAST_UNCOVERED / (1 - share), says: 'is covered by another shape' }];
}

/** How much of `inner` lies in `outer`, from 0 to 1. */
function shareIn(inner: Box, outer: Box): number {
  const along = (own: Span, other: Span): number => {
    const overlap = Math.min(own.to, other.to) - Math.max(own.from, other.from);
    return own.to > own.from ? Math.max(0, overlap) / (own.to - own.from) : Number(overlap >= 0);
  };
  return along(inner.x, outer.x) * along(inner.y, outer.y);
}
