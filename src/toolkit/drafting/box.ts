import type { Place } from '../../kernel/index.js';
import { boxOf, type Box, type Span } from '../meaning/comparison/boxes.js';
import type { WantedTerms } from '../meaning/members/matching.js';
import { roundTo } from '../text/numbers.js';
import { attribute } from '../tree/elements.js';
import { placesUnder, trailOf } from '../tree/places.js';
import type { RuledEdit } from './edit.js';
import { isNamedInPrompt } from './labels.js';
import { AXES, pageOf, sideOf, sizeOf } from './regions.js';

/** A text's corner is estimated, so it may stick out of the shape that holds it by this share of its size. */
const SLACK = 0.25;

const RELATIONS = [
  { axis: 'y', side: 'from', said: 'below' },
  { axis: 'y', side: 'to', said: 'above' },
  { axis: 'x', side: 'from', said: 'right of' },
  { axis: 'x', side: 'to', said: 'left of' },
] as const;

/** Where a new shape's corner may lie: in the smallest shape that holds the demonstration's, on its side of those named and of the page. */
export function placeLimits(member: Place, edit: RuledEdit): Map<string, WantedTerms> {
  const rule = edit.meaning.rulesAt('box', member).at(-1);
  const box = boxOf(member, edit.meaning);
  const { prompt } = edit;
  if (!rule || !box || prompt.speaksOf('anywhere on the page') || prompt.waives('a place')) return new Map();
  const others = neighbours(member, edit);
  const holder = others.filter((other) => holds(other.box, box)).sort((a, b) => area(a.box) - area(b.box))[0]?.box;
  const whole = { from: -Infinity, to: Infinity };
  const allowed = { x: { ...(holder?.x ?? whole) }, y: { ...(holder?.y ?? whole) } };
  for (const named of landmarks(box, others, edit)) {
    for (const { axis, side } of RELATIONS.filter(({ said }) => prompt.speaksOf(said) || prompt.speaksOf('between'))) {
      if (side === 'from' && named[axis].to <= box[axis].from)
        allowed[axis].from = Math.max(allowed[axis].from, named[axis].to);
      if (side === 'to' && box[axis].to <= named[axis].from)
        allowed[axis].to = Math.min(allowed[axis].to, named[axis].from);
    }
  }
  const page = prompt.isRead ? pageOf(member, edit.meaning) : undefined;
  const limits = AXES.map((axis) => {
    const terms = termsOf(allowed[axis], box[axis]);
    const side = page && sideOf(box, page, axis, prompt);
    if (side && side.from > (terms.at_least ?? -Infinity)) terms.at_least = roundTo(side.from - 0.01, 2);
    if (side && side.to < (terms.at_most ?? Infinity)) terms.at_most = roundTo(side.to + 0.01, 2);
    return [rule[axis], terms] as const;
  });
  return new Map(limits.filter(([, terms]) => Object.keys(terms).length > 0));
}

/** Whether the field places the shape along an axis on which the prompt sets it beside another. */
export function isPlacedByPrompt(shape: Place, field: string, { meaning, prompt }: RuledEdit): boolean {
  const rule = meaning.rulesAt('box', shape).at(-1);
  return RELATIONS.some(({ axis, said }) => rule?.[axis] === field && prompt.speaksOf(said));
}

/** The shapes that the prompt names. With no profile, "below the phone number" is below the nearest shape on that side. */
function landmarks(box: Box, others: { place: Place; box: Box }[], edit: RuledEdit): Box[] {
  const named = others.filter(({ place }) => isNamedInPrompt(place, edit)).map((other) => other.box);
  if (!edit.inferred) return named;
  const distance = (other: Box): number =>
    Math.hypot(...AXES.map((axis) => Math.max(0, other[axis].from - box[axis].to, box[axis].from - other[axis].to)));
  const nearest = RELATIONS.filter(({ said }) => edit.prompt.speaksOf(said)).flatMap(({ axis, side }) => {
    const isOnSide = (other: Box): boolean =>
      side === 'from' ? other[axis].to <= box[axis].from : box[axis].to <= other[axis].from;
    if (named.some(isOnSide)) return [];
    return (
      others
        .map((other) => other.box)
        .filter(isOnSide)
        .sort((a, b) => distance(a) - distance(b))[0] ?? []
    );
  });
  return [...named, ...nearest];
}

/** The seed's shapes on the same page: its slide, or the whole drawing. */
function neighbours(member: Place, { meaning, differences }: RuledEdit): { place: Place; box: Box }[] {
  const added = differences.find((one) => one.kind === 'added' && one.member === member);
  if (!added) return [];
  const page = trailOf(added.before).findLast(
    (place) => !place.parent || meaning.rulesAt('visibility', place).some(({ page }) => page),
  )!;
  return placesUnder(page).flatMap((place) => {
    const rule = meaning.rulesAt('box', place).at(-1);
    const box = boxOf(place, meaning);
    return rule && box && !place.element.children.some((child) => typeof child !== 'string' && attribute(child, rule.x))
      ? [{ place, box }]
      : [];
  });
}

const area = ({ x, y }: Box): number => sizeOf(x) * sizeOf(y);

function holds(outer: Box, inner: Box): boolean {
  const within = (axis: 'x' | 'y'): boolean => {
    const slack = SLACK * sizeOf(inner[axis]);
    return outer[axis].from - slack <= inner[axis].from && inner[axis].to <= outer[axis].to + slack;
  };
  return area(outer) > area(inner) && within('x') && within('y');
}

function termsOf(allowed: Span, own: Span): WantedTerms {
  return {
    ...(Number.isFinite(allowed.from) && { at_least: roundTo(allowed.from - SLACK * sizeOf(own) - 0.01, 2) }),
    ...(Number.isFinite(allowed.to) && { at_most: roundTo(allowed.to + 0.01, 2) }),
  };
}
