// A technical drawing has no page, and its unit may be anything. Only its other texts say that a height of 0.01 is tiny.
import type { Element, Place } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';
import { placesUnder, rootPlace } from '../../tree/places.js';
import { Meaning } from '../comparison/meaning.js';
import { numberAt } from './drawn.js';
import type { Obstacle } from './obstacles.js';

const MOST_TIMES = 6;

/** The `sizes` in the attempt that are far smaller or larger than any of their kind in the `models`. */
export function unusualSizes(attempt: Element, models: Element[], meaning: Meaning): Obstacle[] {
  if (!meaning.rules.some((rule) => rule.rule === 'visibility' && rule.sizes)) return [];
  const usual = new Map<string, { least: number; most: number }>();
  for (const { kind, value } of models.flatMap((model) => sizesIn(model, meaning))) {
    const span = remembered(usual, kind, () => ({ least: value, most: value }));
    Object.assign(span, { least: Math.min(span.least, value), most: Math.max(span.most, value) });
  }
  return sizesIn(attempt, meaning).flatMap(({ place, field, kind, value }) => {
    const { least = value, most = value } = usual.get(kind) ?? {};
    const detail = value * MOST_TIMES < least ? 'low' : value > most * MOST_TIMES ? 'high' : undefined;
    const says = `has ${field} ${value}, which is too ${detail}`;
    return detail ? { place, cause: field, detail, degree: Infinity, says } : [];
  });
}

function sizesIn(root: Element, meaning: Meaning): { place: Place; field: string; kind: string; value: number }[] {
  return placesUnder(rootPlace(root)).flatMap((place) =>
    meaning
      .rulesAt('visibility', place)
      .flatMap(({ sizes = [] }) => sizes)
      .flatMap((field) => {
        const [own, by = 1] = field.split('/').map((one) => numberAt(place, one));
        const value = own === undefined ? undefined : Number((own / by).toPrecision(4));
        return value === undefined
          ? []
          : { place, field, kind: `${place.element.name} ${field}`, value: Math.abs(value) };
      }),
  );
}
