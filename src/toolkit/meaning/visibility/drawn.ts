import type { Element, Place, Visibility } from '../../../kernel/index.js';
import { parseDecimal } from '../../text/numbers.js';
import { attribute } from '../../tree/elements.js';
import { childPlaces, rootPlace } from '../../tree/places.js';
import { boxOf, type Box } from '../comparison/boxes.js';
import { Meaning } from '../comparison/meaning.js';

/** Below this, what lies behind shows through. */
const OPAQUE = 0.7;

/** An element as its `visibility` rules describe it. */
export interface Drawn {
  place: Place;
  rule: Visibility;
  /** The nearest one that holds it. */
  holder: Drawn | undefined;
  box: Box | undefined;
  /** The colour that it lays behind what it holds. Empty where that is no plain colour, as under a picture. */
  ground: string | undefined;
  page: Page;
  /** How many of the page's layers were drawn before it, and before the end of all that it holds. */
  drawnAfter: number;
  drawnUpTo: number;
}

export interface Page {
  box: Box | undefined;
  /** Those with a box and a ground, from the back to the front. */
  layers: Drawn[];
}

/** Each element that a `visibility` rule is about, in the order of drawing. */
export function drawnIn(root: Element, meaning: Meaning): Drawn[] {
  const all: Drawn[] = [];
  const visit = (place: Place, holder: Drawn | undefined, outer: Page): void => {
    const rules = meaning.rulesAt('visibility', place);
    const drawn = rules.length ? describe(place, joined(rules), holder, outer, meaning) : undefined;
    if (drawn) all.push(drawn);
    if (drawn?.box && drawn.ground !== undefined) drawn.page.layers.push(drawn);
    for (const child of childPlaces(place)) visit(child, drawn ?? holder, drawn?.page ?? outer);
    if (drawn) drawn.drawnUpTo = drawn.page.layers.length;
  };
  visit(rootPlace(root), undefined, { box: undefined, layers: [] });
  return all;
}

function describe(place: Place, rule: Visibility, holder: Drawn | undefined, outer: Page, meaning: Meaning): Drawn {
  const page = rule.page ? { box: pageBox(place, rule.page), layers: [] } : outer;
  const box = rule.page ? undefined : (boxOf(place, meaning) ?? (rule.placed ? plainBox(place) : undefined));
  const drawnAfter = page.layers.length;
  return { place, rule, holder, box, ground: groundOf(place, rule), page, drawnAfter, drawnUpTo: drawnAfter };
}

function joined(rules: Visibility[]): Visibility {
  return rules.reduce((all, rule) => ({
    ...all,
    ...rule,
    hiding: [...(all.hiding ?? []), ...(rule.hiding ?? [])],
    ranges: { ...all.ranges, ...rule.ranges },
  }));
}

function groundOf(place: Place, { ground, opacity = [], solid }: Visibility): string | undefined {
  if (opacity.some((field) => (numberAt(place, field) ?? 1) < OPAQUE)) return undefined;
  if (ground === undefined) return solid ? '' : undefined;
  const colour = attribute(place.element, ground);
  return colour === 'none' ? undefined : colour;
}

export function numberAt({ element }: Place, field: string): number | undefined {
  return parseDecimal(attribute(element, field) ?? '');
}

function plainBox(place: Place): Box | undefined {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((field) => numberAt(place, field));
  if (x === undefined || y === undefined) return undefined;
  return { x: { from: x, to: x + (width ?? 0) }, y: { from: y, to: y + (height ?? 0) } };
}

export function pageBox(place: Place, fields: [string, string]): Box | undefined {
  const [width, height] = fields.map((field) => numberAt(place, field));
  if (width && height) return { x: { from: 0, to: width }, y: { from: 0, to: height } };
  return place.parent && pageBox(place.parent, fields);
}
