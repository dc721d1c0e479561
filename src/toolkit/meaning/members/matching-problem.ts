import type { Json } from '../../../kernel/index.js';
import { lightnessOf, SHADE_NAMES } from '../../text/colours.js';
import { isJsonNumber, isJsonObject, preview } from '../../tree/json-values.js';
import { parseSelector } from '../../tree/pointers/index.js';
import type { Matching } from './matching.js';

type Tests = Record<string, (value: Json) => boolean>;

const isText = (value: Json): boolean => typeof value === 'string';
const isColour = (value: Json): boolean => typeof value === 'string' && lightnessOf(value) !== undefined;
const isTexts = (value: Json): boolean => Array.isArray(value) && value.every(isText);
const isFlag = (value: Json): boolean => typeof value === 'boolean';
const TERMS: Tests = {
  equals: (value) => isText(value) || isJsonNumber(value),
  tolerance: (value) => typeof value === 'number' && value >= 0,
  ignoring: isText,
  starts_with: isText,
  at_least: isJsonNumber,
  at_most: isJsonNumber,
  shade_of: (value) => typeof value === 'string' && SHADE_NAMES.includes(value),
  darker_than: isColour,
  lighter_than: isColour,
  unlike: isText,
  one_of: isTexts,
  mentions: isTexts,
};
const ELEMENT: Tests = {
  name: isText,
  attributes: (value) => isJsonObject(value) && Object.values(value).every(isWanted),
  text: isText,
  besides: isTexts,
  mentions: isTexts,
  middle: (value) => badKey(value, { x: isWanted, y: isWanted }) === undefined,
  proportion: (value) => typeof value === 'number' && value > 0,
  by_letters: isFlag,
  children: (value) =>
    Array.isArray(value) && value.every((child) => isText(child) || badKey(child, ELEMENT) === undefined),
  or: (value) => badKey(value, ELEMENT) === undefined,
  in_order: isFlag,
  child_count: (value) => (isJsonObject(value) ? Object.values(value) : [value]).every(Number.isInteger),
};

function isWanted(value: Json): boolean {
  return value === null || isText(value) || isJsonNumber(value) || badKey(value, TERMS) === undefined;
}

function badKey(value: Json, tests: Tests): string | undefined {
  if (!isJsonObject(value)) return preview(value);
  return Object.entries(value).find(([key, member]) => !Object.hasOwn(tests, key) || !tests[key]?.(member))?.[0];
}

/** A mistyped part must be refused: left unread, it would match every member. */
export function matchingProblem(field: string, matching: Matching | undefined, inTree: boolean): string | undefined {
  if (typeof matching === 'string' && !parseSelector(matching))
    return `its ${field} is not a selector like [KEY=VALUE]`;
  const key = typeof matching === 'object' && inTree ? badKey(matching, ELEMENT) : undefined;
  return (
    key &&
    `"${key}" in its ${field} is unknown or badly formed; a partly given element takes ${Object.keys(ELEMENT).join(', ')}`
  );
}
