// What an element's own fields do to it: a flag that hides it, a size of 1 pt, letters spaced on top of each other.
import type { Place } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { longerSide, numberAt, type Drawn } from './drawn.js';
import { matters, type Finding } from './finding.js';

const OFF = /^(?:|false|none|0)$/;
const LONGEST_SAID = 40;

export function hidden({ place, rule: { hiding = [] } }: Drawn): Finding[] {
  return hiding.flatMap((entry) => {
    const [field = '', harmful] = entry.split('=');
    const value = attribute(place.element, field) ?? '';
    const hides = harmful === undefined ? !OFF.test(value) : value === harmful;
    return hides
      ? { cause: field, detail: '', degree: Infinity, says: `has ${field} ${value.slice(0, LONGEST_SAID)}` }
      : [];
  });
}

export function outOfRange(drawn: Drawn): Finding[] {
  return Object.entries(drawn.rule.ranges ?? {}).flatMap(([field, [least, most]]) => {
    const value = /[+/]/.test(field) ? workedOut(field, drawn) : numberAt(drawn.place, field);
    if (value === undefined || Number.isNaN(value)) return [];
    const degrees = { low: timesPast(-least, -value), high: timesPast(most, value) };
    const detail = degrees.low > degrees.high ? 'low' : 'high';
    if (!matters(degrees[detail])) return [];
    const says = `has ${field} ${Number(value.toPrecision(4))}, which is too ${detail}`;
    return { cause: field, detail, degree: degrees[detail], says };
  });
}

/** `a+b/c` is the sum of `a` and `b`, divided by `c`. */
function workedOut(measure: string, { place, page }: Drawn): number | undefined {
  const [sum = '', divisor] = measure.split('/');
  const terms = sum.split('+').flatMap((field) => inherited(place, field) ?? []);
  const by = divisor === undefined ? 1 : divisor === 'page' ? longerSide(page) : inherited(place, divisor);
  return terms.length === 0 || by === undefined ? undefined : terms.reduce((a, b) => a + b) / by;
}

function inherited({ element, parent }: Place, field: string): number | undefined {
  const value = attribute(element, field);
  return value === undefined ? parent && inherited(parent, field) : parseFloat(value);
}

/** By what factor `value` is above `limit`, or with less than 1 below it. */
function timesPast(limit: number, value: number): number {
  if (limit * value <= 0) return value > limit ? Infinity : 0;
  return limit > 0 ? value / limit : limit / value;
}
