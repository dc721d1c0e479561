// What lies behind, over and around an element: the same colour, another shape, other words, the page's edge.
import { PAPER } from '../../text/colours.js';
import { attribute, isElement, wholeText } from '../../tree/elements.js';
import { trailOf } from '../../tree/places.js';
import { areApart, type Box } from '../comparison/boxes.js';
import { boxAround, holds, pointsIn, shareIn, type Point } from './areas.js';
import { faintness, withOpacity } from './contrast.js';
import { longerSide, numberAt, opacityAt, type Drawn, type Layer } from './drawn.js';
import type { Finding } from './finding.js';

const LEAST_ON_PAGE = 0.75;
/** How much may be hidden: of a paragraph's words, and of a shape. */
const MOST_LOST = { words: 0.4, shape: 0.8 };
/** How many times its frame's height a text may need. Where nothing is cut off, it may have been shrunk. */
const FULLEST = { cut: 1.5, otherwise: 3 };
/** Past this many on one page, shapes are not set against each other, which takes square time. */
const MOST_LAYERS = 3000;
const NEAREST_LAYERS = 60;
const STOP = /(#[0-9a-f]{6}) ([\d.]+)% opaque/g;

export function lostOnGround(drawn: Drawn): Finding[] {
  const { place, rule, page } = drawn;
  const fields = (rule.ink ?? []).filter((field) => attribute(place.element, field) !== undefined);
  if (fields.length === 0 || place.element.children.some(isElement)) return [];
  const plain = (colour: string): string => page.swatches.get(colour) ?? colour;
  const inks = fields.flatMap((field) => inksOf(drawn, field));
  if (inks.length === 0) return [{ cause: 'colour', detail: 'none', degree: Infinity, says: 'has no colour' }];
  const isText = place.element.children.length > 0;
  return groundsBehind(drawn).map((ground) => ({
    cause: 'colour',
    detail: ground,
    degree: Math.min(...inks.map(([ink, opacity]) => faintness(plain(ink), plain(ground), isText, opacity))),
    says: `is ${inks[0]![1] < 1 ? 'a faint ' : ''}${inks[0]![0]} on ${ground || 'a picture'}`,
  }));
}

function inksOf(drawn: Drawn, field: string): [colour: string, opacity: number][] {
  const { place, opacity: faded } = drawn;
  const [colour, own] = withOpacity(attribute(place.element, field) ?? '');
  const opacity = own * faded * opacityAt(place, `${field}_opacity`) * lineStrength(drawn, field);
  const stops = [...(attribute(place.element, `${field}_stops`) ?? '').matchAll(STOP)];
  if (stops.length > 0) return stops.map(([, stop = '', percent]) => [stop, (opacity * Number(percent)) / 100]);
  // What is hidden outright is reported as that.
  return colour.toLowerCase() === 'none' ? [] : [[colour, faded === 0 ? 1 : opacity]];
}

/** A hairline is as good as a faint one, and so is a line that is mostly gaps. */
function lineStrength({ place, rule: { thinnest }, page }: Drawn, field: string): number {
  const [width, side] = [numberAt(place, `${field}_width`), longerSide(page)];
  if (!thinnest || !side || width === undefined) return 1;
  const lengths = attribute(place.element, `${field}_dashes`)?.split(' ').map(Number) ?? [];
  const pattern = lengths.length % 2 ? [...lengths, ...lengths] : lengths;
  const inked = pattern.reduce((sum, length, at) => sum + (at % 2 ? 0 : length + width), 0);
  const period = pattern.reduce((sum, length) => sum + length, 0);
  return Math.min(1, width / (thinnest * side)) * (period > 0 ? Math.min(1, inked / period) : 1);
}

/** The colours that lie directly behind a good part of it. */
function groundsBehind(drawn: Drawn): string[] {
  const isOwnInk = drawn.rule.ink?.includes(drawn.rule.ground ?? '');
  const grounds: string[] = [];
  let bare: Point[] | undefined;
  let least = 0;
  for (let level: Drawn | undefined = drawn; level; level = level.holder) {
    const { box, page, drawnAfter, words } = level;
    const own = level === drawn && isOwnInk ? undefined : level.ground;
    if (!box || bare) {
      if (own !== undefined && !box) return [...grounds, own];
      continue;
    }
    const lines = trailOf(drawn.place).flatMap(({ element }) => words.get(element) ?? []);
    const behind = near(page.layers, [box, ...lines], 0, drawnAfter).reverse();
    bare = [];
    if (behind.length === 0 && own === undefined) continue;
    const points = lines.length > 0 ? pointsOfWords(lines) : pointsIn([box], 3, 3);
    const shares = new Map<string, number>();
    bare = points.filter((point) => {
      const isOnOwn = own !== undefined && holds(box, point);
      const ground = isOnOwn ? own : behind.find(({ fills }) => fills(point))?.drawn.ground;
      if (ground !== undefined) shares.set(ground, (shares.get(ground) ?? 0) + 1);
      return ground === undefined;
    });
    least = points.length * (lines.length > 0 ? MOST_LOST.words : MOST_LOST.shape);
    grounds.push(...[...shares].flatMap(([ground, count]) => (count > least ? ground : [])));
    if (bare.length <= least) return grounds;
  }
  return [...grounds, PAPER];
}

export function offPage({ box, words, page: { papers }, place }: Drawn): Finding[] {
  if (!box || papers.length === 0) return [];
  const onPage = (part: Box): number => papers.reduce((sum, paper) => sum + shareIn(part, paper), 0);
  const share =
    words.size > 0 ? [...words.values()].flat().reduce((a, line) => Math.min(a, onPage(line)), 1) : onPage(box);
  // A picture or a band may bleed off the page; words may not.
  const least = wholeText(place.element) ? LEAST_ON_PAGE : 1 - LEAST_ON_PAGE;
  if (share >= 1) return [];
  return [{ cause: 'page', detail: '', degree: least / share, says: `lies ${share ? 'partly ' : ''}off the page` }];
}

export function covered(drawn: Drawn): Finding[] {
  const { box, words, page, drawnUpTo } = drawn;
  if (!box) return [];
  const covers = near(page.layers, [box, ...[...words.values()].flat()], drawnUpTo).filter(
    (one) => one.drawn.rule.solid,
  );
  if (covers.length === 0) return [];
  // Shapes often lie in a pile, where each shows only a rim. So a shape counts as covered only by one other.
  const hiddenShare = (): number => Math.max(...covers.map((cover) => shareUnder(pointsIn([box], 6, 6), [cover])));
  const degree = words.size > 0 ? wordsUnder(drawn, covers) : (1 - MOST_LOST.shape) / (1 - hiddenShare());
  return [{ cause: 'covered', detail: '', degree, says: 'is covered by another shape' }];
}

export function overprinted(drawn: Drawn): Finding[] {
  if (drawn.words.size === 0 || drawn.opacity === 0) return [];
  const others = near(drawn.page.texts, [...drawn.words.values()].flat()).filter((one) => one.drawn !== drawn);
  // A filled shape between the two hides the lower text, and leaves the upper one clear.
  const between = ({ box, drawn: { drawnUpTo } }: Layer): Layer[] =>
    near(drawn.page.layers, [box], Math.min(drawnUpTo, drawn.drawnUpTo), Math.max(drawnUpTo, drawn.drawnUpTo));
  const showing = others.map((other): Layer => {
    const screens = between(other);
    return { ...other, fills: (point) => other.fills(point) && !screens.some(({ fills }) => fills(point)) };
  });
  return [{ cause: 'overprinted', detail: '', degree: wordsUnder(drawn, showing), says: 'runs into other text' }];
}

export function overflowing({ fullness, rule: { lettering } }: Drawn): Finding[] {
  const most = typeof lettering === 'object' && lettering.overflow === 'cut' ? FULLEST.cut : FULLEST.otherwise;
  return fullness ? [{ cause: 'overflow', detail: '', degree: fullness / most, says: 'has no room for its text' }] : [];
}

/** The degree to which its worst paragraph is lost. */
function wordsUnder({ words }: Drawn, layers: Layer[]): number {
  if (layers.length === 0) return 0;
  const shares = [...words.values()].map((lines) => shareUnder(pointsOfWords(lines), layers));
  return shares.reduce((a, b) => Math.max(a, b)) / MOST_LOST.words;
}

function pointsOfWords(lines: Box[]): Point[] {
  return pointsIn(lines, 16, 4);
}

function shareUnder(points: Point[], layers: Layer[]): number {
  return points.filter((point) => layers.some(({ fills }) => fills(point))).length / points.length;
}

function near(layers: Layer[], boxes: Box[], from = 0, to = layers.length): Layer[] {
  if (layers.length > MOST_LAYERS) return [];
  const around = boxAround(boxes);
  return layers
    .slice(from, to)
    .filter(({ box }) => !areApart(box, around))
    .slice(-NEAREST_LAYERS);
}
