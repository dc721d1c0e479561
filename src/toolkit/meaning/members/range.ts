import type { z } from 'zod';
import type { Zod } from '../../../kernel/index.js';
import { colourDistance, isShadeOf, lightnessOf } from '../../text/colours.js';
import { parseDecimal } from '../../text/numbers.js';
import { sameStem, tokensOf } from '../../text/words.js';

/** The values that loose words admit. Each term that is given must hold. */
export type Range = {
  at_least?: number;
  at_most?: number;
  /** One of `SHADE_NAMES`. */
  shade_of?: string;
  /** `#rrggbb`. */
  darker_than?: string;
  lighter_than?: string;
  /** Any other value or, for `#rrggbb`, any colour that is plainly another. */
  unlike?: string;
  one_of?: string[];
  /** A text that has each of these words, with any ending, and none of those that begin with `!`. */
  mentions?: string[];
};

/** Where the demonstration has this `value` in a field of the elements with the tag `name`, any in the range will do. */
export type LooseValue = Range & { name: string; field: string; value: string };

export const RANGE_TERMS = [
  'at_least',
  'at_most',
  'shade_of',
  'darker_than',
  'lighter_than',
  'unlike',
  'one_of',
  'mentions',
] as const;

/** Nobody sees a smaller step in lightness. */
const NOTICEABLE = 0.03;
/** The palest grey of a palette differs from white by this much. */
const ANOTHER_COLOUR = 0.05;

/** "[Insert a thank-you here]" has the words, and says nothing. */
const PLACEHOLDER = /[[<{]/;

export function rangeFields(zod: Zod): Record<keyof Range, z.ZodType> {
  return {
    at_least: zod.number().optional(),
    at_most: zod.number().optional(),
    shade_of: zod.string().optional(),
    darker_than: zod.string().optional(),
    lighter_than: zod.string().optional(),
    unlike: zod.string().optional(),
    one_of: zod.array(zod.string()).min(1).optional(),
    mentions: zod.array(zod.string()).optional(),
  };
}

export function isWithin(value: string, range: Range): boolean {
  const { at_least: least, at_most: most, shade_of: name, darker_than: light, lighter_than: dark } = range;
  const number = least === undefined && most === undefined ? NaN : (parseDecimal(value) ?? NaN);
  return (
    (least === undefined || number >= least) &&
    (most === undefined || number <= most) &&
    (name === undefined || isShadeOf(value, name)) &&
    (light === undefined || isDarker(value, light)) &&
    (dark === undefined || isDarker(dark, value)) &&
    (range.unlike === undefined || isUnlike(value, range.unlike)) &&
    (range.one_of?.includes(value) ?? true) &&
    (range.mentions === undefined || mentionsAll(value, range.mentions))
  );
}

function isUnlike(value: string, other: string): boolean {
  if (lightnessOf(other) === undefined) return value !== other;
  return lightnessOf(value) !== undefined && colourDistance(value, other) >= ANOTHER_COLOUR;
}

export function wantedWords(mentions: string[]): string[] {
  return mentions.filter((word) => !word.startsWith('!'));
}

export function sayBarred(mentions: string[]): string {
  const barred = mentions.flatMap((word) => (word.startsWith('!') ? `"${word.slice(1)}"` : []));
  return barred.length ? `, with no ${barred.slice(0, 2).join(' or ')}${barred.length > 2 ? ' or the like' : ''}` : '';
}

function mentionsAll(text: string, words: string[]): boolean {
  const own = tokensOf(text);
  if (words.some((word) => word.startsWith('!') && own.includes(word.slice(1)))) return false;
  return (
    own.length > 0 &&
    !PLACEHOLDER.test(text) &&
    wantedWords(words)
      .flatMap(tokensOf)
      .every((word) => own.some((one) => sameStem(one, word)))
  );
}

export function isDarker(colour: string, other: string): boolean {
  return (lightnessOf(colour) ?? NaN) <= (lightnessOf(other) ?? NaN) - NOTICEABLE;
}

/** "from 14 up to 36", "a shade of blue darker than #729fcf". Empty for no terms. */
export function sayRange(range: Range): string {
  const { at_least, at_most, shade_of, darker_than, lighter_than, unlike, one_of, mentions } = range;
  return [
    at_least !== undefined && `from ${at_least}`,
    at_most !== undefined && `up to ${at_most}`,
    shade_of && `a shade of ${shade_of}`,
    darker_than && `darker than ${darker_than}`,
    lighter_than && `lighter than ${lighter_than}`,
    unlike !== undefined && `other than ${unlike || 'none'}`,
    one_of?.join(' or '),
    mentions &&
      (wantedWords(mentions).length
        ? `a text with the words ${wantedWords(mentions).join(', ')}${sayBarred(mentions)}`
        : 'any text'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The range of a check or of a wanted value that has one. */
export function rangeIn(terms: Range): Range | undefined {
  const given = RANGE_TERMS.filter((term) => terms[term] !== undefined);
  return given.length ? Object.fromEntries(given.map((term) => [term, terms[term]])) : undefined;
}
