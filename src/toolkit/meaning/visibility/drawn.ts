import type { Element, Place, Visibility } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';
import { parseDecimal } from '../../text/numbers.js';
import { attribute } from '../../tree/elements.js';
import { childPlaces, rootPlace } from '../../tree/places.js';
import { boxOf, type Box } from '../comparison/boxes.js';
import { Meaning } from '../comparison/meaning.js';
import { boxAround, ellipseIn, holds, lengthOf, pathIn, type Region } from './areas.js';
import { colourOf } from './contrast.js';
import { setText } from './typesetting.js';

/** Below this, what lies behind shows through. */
const OPAQUE = 0.7;

/** An element as its `visibility` rules describe it. */
export interface Drawn {
  place: Place;
  rule: Visibility;
  /** The nearest one that holds it. */
  holder: Drawn | undefined;
  box: Box | undefined;
  /** Where the words of each of its paragraphs lie. */
  words: Map<Element, Box[]>;
  /** How many times its frame's height its text needs. */
  fullness: number;
  /** From 0 to 1, with what fades its holders. */
  opacity: number;
  /** The colour that it lays behind what it holds. Empty where that is no plain colour, as under a picture. */
  ground: string | undefined;
  page: Page;
  /** How many of the page's layers were drawn before it, and before the end of all that it holds. */
  drawnAfter: number;
  drawnUpTo: number;
}

export interface Layer {
  drawn: Drawn;
  box: Box;
  fills: Region;
}

export interface Page {
  papers: Box[];
  /** Those with a box and a ground, from the back to the front. */
  layers: Layer[];
  /** Those whose words are strong enough to spoil others. */
  texts: Layer[];
  /** The document's named colours. */
  swatches: Map<string, string>;
}

/** Each element that a `visibility` rule is about, in the order of drawing. */
export function drawnIn(root: Element, meaning: Meaning): Drawn[] {
  const all: Drawn[] = [];
  const visit = (place: Place, holder: Drawn | undefined, outer: Page): void => {
    const rules: Visibility[] = meaning.rulesAt('visibility', place);
    const drawn = rules.length ? describe(place, rules.reduce(joined), holder, outer, meaning) : undefined;
    if (drawn) {
      all.push(drawn);
      addToPage(drawn);
    }
    for (const child of childPlaces(place)) visit(child, drawn ?? holder, drawn?.page ?? outer);
    if (drawn) drawn.drawnUpTo = drawn.page.layers.length;
  };
  visit(rootPlace(root), undefined, { papers: [], layers: [], texts: [], swatches: new Map() });
  return all;
}

function describe(place: Place, rule: Visibility, holder: Drawn | undefined, outer: Page, meaning: Meaning): Drawn {
  const page = rule.page
    ? { ...outer, papers: [pageBox(place, rule.page) ?? []].flat(), layers: [], texts: [] }
    : outer;
  const isPlaced = !rule.page && !rule.paper;
  const given = isPlaced ? (boxOf(place, meaning) ?? (rule.placed ? plainBox(place) : undefined)) : undefined;
  const opacity = (rule.fades ?? []).reduce((left, field) => left * opacityAt(place, field), holder?.opacity ?? 1);
  const drawnAfter = page.layers.length;
  const ground = groundOf(place, rule, opacity);
  return {
    place,
    rule,
    holder,
    ...lettered(place, rule, given),
    opacity,
    ground,
    page,
    drawnAfter,
    drawnUpTo: drawnAfter,
  };
}

function lettered(
  place: Place,
  { lettering }: Visibility,
  box: Box | undefined,
): Pick<Drawn, 'box' | 'words' | 'fullness'> {
  const { element } = place;
  if (!lettering || lettering === 'box')
    return { box, words: new Map(lettering && box ? [[element, [box]]] : []), fullness: 0 };
  // A frame in running text has a size, and no place that can be known.
  const [width = 0, height = 0] = [numberAt(place, 'width'), numberAt(place, 'height')];
  if (!box && !(width && height)) return { box, words: new Map(), fullness: 0 };
  const frame = box ?? { x: { from: 0, to: width }, y: { from: 0, to: height } };
  const { paragraphs, fullness } = setText(element, frame, lettering);
  if (!box) return { box, words: new Map(), fullness };
  const grown = element.attributes.fits ? boxAround([box, ...[...paragraphs.values()].flat()]) : box;
  return { box: grown, words: paragraphs, fullness };
}

function addToPage(drawn: Drawn): void {
  const { place, rule, page, box, ground, opacity } = drawn;
  const paper = rule.paper && plainBox(place, rule.paper);
  if (paper) page.papers.push(paper);
  const [name, ...channels] = (rule.swatch ?? []).map((field) => attribute(place.element, field));
  if (name) page.swatches.set(name, colourOf(channels.map(Number)));
  if (box && ground !== undefined) page.layers.push({ drawn, box, fills: regionOf(drawn, box) });
  const lines = [...drawn.words.values()].flat();
  if (lines.length > 0 && opacity * opacityAt(place, `${rule.ink?.[0]}_opacity`) >= OPAQUE / 2)
    page.texts.push({ drawn, box: boxAround(lines), fills: (point) => lines.some((line) => holds(line, point)) });
}

function regionOf({ place, rule: { outline } }: Drawn, box: Box): Region {
  if (outline === 'ellipse') return ellipseIn(box);
  const data = outline && attribute(place.element, outline);
  return data ? pathIn(box, data) : (point) => holds(box, point);
}

const joins = new WeakMap<Visibility, Map<Visibility, Visibility>>();

function joined(all: Visibility, rule: Visibility): Visibility {
  const known = remembered(joins, all, () => new Map<Visibility, Visibility>());
  return remembered(known, rule, () => ({
    ...all,
    ...rule,
    hiding: [...(all.hiding ?? []), ...(rule.hiding ?? [])],
    ranges: { ...all.ranges, ...rule.ranges },
  }));
}

function groundOf(place: Place, { ground, opacity = [], solid }: Visibility, faded: number): string | undefined {
  if (opacity.reduce((left, field) => left * opacityAt(place, field), faded) < OPAQUE) return undefined;
  if (ground === undefined) return solid ? '' : undefined;
  const colour = attribute(place.element, ground);
  return colour?.toLowerCase() === 'none' ? undefined : colour;
}

export function longerSide({ papers: [paper] }: Page): number | undefined {
  return paper && Math.max(lengthOf(paper.x), lengthOf(paper.y));
}

export function opacityAt(place: Place, field: string): number {
  return attribute(place.element, field) === 'true' ? 0 : (numberAt(place, field) ?? 1);
}

export function numberAt({ element }: Place, field: string): number | undefined {
  return parseDecimal(attribute(element, field) ?? '');
}

function plainBox(place: Place, fields = ['x', 'y', 'width', 'height']): Box | undefined {
  const [x, y, width, height] = fields.map((field) => numberAt(place, field));
  if (x === undefined || y === undefined) return undefined;
  return { x: { from: x, to: x + (width ?? 0) }, y: { from: y, to: y + (height ?? 0) } };
}

export function pageBox(place: Place, fields: [string, string]): Box | undefined {
  const [width, height] = fields.map((field) => numberAt(place, field));
  if (width && height) return { x: { from: 0, to: width }, y: { from: 0, to: height } };
  return place.parent && pageBox(place.parent, fields);
}
