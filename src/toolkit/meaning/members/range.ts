import { isShadeOf, lightnessOf } from '../../text/colours.js';
import { parseDecimal } from '../../text/numbers.js';

/** The values that loose words admit. Each term that is given must hold. */
export type Range = {
  at_least?: number;
  at_most?: number;
  /** One of `SHADE_NAMES`. */
  shade_of?: string;
  /** `#rrggbb`. */
  darker_than?: string;
  lighter_than?: string;
};

export const RANGE_TERMS = ['at_least', 'at_most', 'shade_of', 'darker_than', 'lighter_than'] as const;

/** Nobody sees a smaller step in lightness. */
const NOTICEABLE = 0.03;

export function isWithin(value: string, range: Range): boolean {
  const { at_least: least, at_most: most, shade_of: name, darker_than: light, lighter_than: dark } = range;
  const number = least === undefined && most === undefined ? NaN : (parseDecimal(value) ?? NaN);
  return (
    (least === undefined || number >= least) &&
    (most === undefined || number <= most) &&
    (name === undefined || isShadeOf(value, name)) &&
    (light === undefined || isDarker(value, light)) &&
    (dark === undefined || isDarker(dark, value))
  );
}

export function isDarker(colour: string, other: string): boolean {
  return (lightnessOf(colour) ?? NaN) <= (lightnessOf(other) ?? NaN) - NOTICEABLE;
}

/** "from 14 up to 36", "a shade of blue darker than #729fcf". Empty for no terms. */
export function sayRange({ at_least, at_most, shade_of, darker_than, lighter_than }: Range): string {
  return [
    at_least !== undefined && `from ${at_least}`,
    at_most !== undefined && `up to ${at_most}`,
    shade_of && `a shade of ${shade_of}`,
    darker_than && `darker than ${darker_than}`,
    lighter_than && `lighter than ${lighter_than}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The range of a check or of a wanted value that has one. */
export function rangeIn(terms: Range): Range | undefined {
  const given = RANGE_TERMS.filter((term) => terms[term] !== undefined);
  return given.length ? Object.fromEntries(given.map((term) => [term, terms[term]])) : undefined;
}
