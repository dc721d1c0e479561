import type { z } from 'zod';
import type { Element, Json, JsonObject, Zod } from '../../../kernel/index.js';
import { sameNumbers, withoutCharacters } from '../comparison/same-value.js';
import { childElements, wholeText } from '../../tree/elements.js';
import { isJsonNumber, isJsonObject, jsonEqual, ownValue } from '../../tree/json-values.js';
import { parseDecimal } from '../../text/numbers.js';
import { matchesSelector, parseSelector } from '../../tree/pointers/index.js';
import { withoutEnds, withoutTrailingSpaces } from '../../text/spaces.js';
import { meetsByLetters } from './by-letters.js';
import { isWithin, type Range } from './range.js';
import { sameText } from '../../text/accents.js';

/** A shape that is drawn or resized by hand is stretched by no more than this. */
const MOST_STRETCH = 1.2;

/** A selector, or a partly given member. */
export type Matching = string | JsonObject;

/** What an attribute must be: that text, that number, absent (null), or within these terms. */
export type Wanted = string | number | null | WantedTerms;
export type WantedTerms = Range & {
  equals?: string | number;
  tolerance?: number;
  ignoring?: string;
  starts_with?: string;
};

export type PartialElement = {
  name?: string;
  attributes?: Record<string, Wanted>;
  /** The whole text, but for trailing spaces. */
  text?: string;
  /** Words and marks that may stand at either end of the text, or not, as may spaces. Nor does a doubled space count. */
  besides?: string[];
  /** Any text with these words will do, and `text` is only an example. */
  mentions?: string[];
  /** The `children` are all that it holds, and may be cut into runs in another way. */
  by_letters?: boolean;
  /** Its `width` divided by its `height` is about this. */
  proportion?: number;
  /** The range of its `x` plus half its `width`, and of its `y` plus half its `height`. */
  middle?: { x?: Range; y?: Range };
  /** Each is met by another child. */
  children?: (PartialElement | string)[];
  in_order?: boolean;
  /** Another way to be it. */
  or?: PartialElement;
  /** Of all its elements, or of those with each tag. */
  child_count?: number | Record<string, number>;
};

export function matchingField(zod: Zod): z.ZodType {
  return zod.union([zod.string(), zod.record(zod.string(), zod.unknown())]);
}

/** `inTree` says that the member is a child of an element. */
export function isMatch(member: Json, matching: Matching, inTree: boolean): boolean {
  if (typeof matching !== 'string') {
    return inTree ? isJsonObject(member) && meetsElement(member as Element, matching) : holdsPart(member, matching);
  }
  const selector = parseSelector(matching);
  return selector !== undefined && matchesSelector(member, selector, inTree);
}

function holdsPart(value: Json | undefined, part: Json): boolean {
  if (!isJsonObject(part)) return jsonEqual(value, part);
  return isJsonObject(value) && Object.entries(part).every(([key, wanted]) => holdsPart(ownValue(value, key), wanted));
}

function meetsElement(element: Element, partial: PartialElement): boolean {
  return firstUnmet(element, partial) === undefined;
}

/** The part of `partial` that the element fails: `name`, `text`, `child_count`, `children` or `@ATTRIBUTE`. */
export function firstUnmet(element: Element, partial: PartialElement): string | undefined {
  if (partial.or && meetsElement(element, partial.or)) return undefined;
  const { name, attributes = {}, text, children, child_count: count } = partial;
  if (name !== undefined && name !== element.name) return 'name';
  if ((text ?? partial.mentions) !== undefined && !meetsText(wholeText(element), partial)) return 'text';
  for (const [key, wanted] of Object.entries(attributes)) {
    if (!meetsValue(ownValue(element.attributes, key) as string | undefined, wanted)) return `@${key}`;
  }
  if (partial.proportion !== undefined && !hasProportion(element, partial.proportion)) return '@width';
  for (const [axis, size] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const range = partial.middle?.[axis];
    if (range && !isWithin(String(Number(element.attributes[axis]) + Number(element.attributes[size]) / 2), range))
      return 'middle';
  }
  const counts: [string | undefined, number][] =
    typeof count === 'number' ? [[undefined, count]] : Object.entries(count ?? {});
  if (counts.some(([tag, wanted]) => childElements(element, tag).length !== wanted)) return 'child_count';
  if (children && partial.by_letters)
    return meetsByLetters(
      element,
      children.filter((child) => typeof child !== 'string'),
      meetsElement,
    )
      ? undefined
      : 'children';
  if (children && !(partial.in_order ? meetInOrder : meetInAnyOrder)(element.children, children)) return 'children';
  return undefined;
}

function meetsText(found: string, { text = '', besides, mentions }: PartialElement): boolean {
  if (mentions) return isWithin(found, { mentions });
  const core = (whole: string): string =>
    besides ? withoutEnds(whole, besides).replace(/ +/g, ' ') : withoutTrailingSpaces(whole);
  return sameText(core(found), core(text));
}

export function hasProportion({ attributes: { width, height } }: Element, proportion: number): boolean {
  return Math.abs(Math.log(Number(width) / Number(height) / proportion)) <= Math.log(MOST_STRETCH);
}

export function meetsValue(value: string | undefined, wanted: Wanted): boolean {
  if (wanted === null || value === undefined) return wanted === null && value === undefined;
  if (typeof wanted === 'string') return sameText(value, wanted);
  const { equals, tolerance, ignoring = '' } = isJsonNumber(wanted) ? ({ equals: wanted } as WantedTerms) : wanted;
  if (!value.startsWith((wanted as WantedTerms).starts_with ?? '')) return false;
  if (!isWithin(value, wanted as Range)) return false;
  const number = parseDecimal(value);
  if (equals === undefined) return true;
  if (typeof equals !== 'string') return number !== undefined && Math.abs(number - Number(equals)) <= (tolerance ?? 0);
  const [found, expected] = [withoutCharacters(value, ignoring), withoutCharacters(equals, ignoring)];
  return found === expected || (tolerance !== undefined && sameNumbers(found, expected, tolerance));
}

type Child = Element | string;

function meetsChild(child: Child, wanted: PartialElement | string): boolean {
  return typeof child === 'string' || typeof wanted === 'string' ? child === wanted : meetsElement(child, wanted);
}

function meetInOrder(children: Child[], wanted: (PartialElement | string)[]): boolean {
  let met = 0;
  for (const child of children) if (met < wanted.length && meetsChild(child, wanted[met]!)) met++;
  return met === wanted.length;
}

/** A child that meets two of the wanted ones gives way when only it can meet the later. */
function meetInAnyOrder(children: Child[], wanted: (PartialElement | string)[]): boolean {
  const options = wanted.map((one) => children.flatMap((child, index) => (meetsChild(child, one) ? [index] : [])));
  const serving = new Map<number, number>();
  const assign = (wish: number, tried: Set<number>): boolean =>
    options[wish]!.some((child) => {
      if (tried.has(child)) return false;
      const other = serving.get(child);
      if (other !== undefined && !assign(other, tried.add(child))) return false;
      serving.set(child, wish);
      return true;
    });
  return wanted.every((_, wish) => assign(wish, new Set()));
}
