// Keys and clicks as a capture stores them, and as a replay plays them.
import { aCount, aString, isObject, listOf, objectOf, optional, satisfying, type Shape } from '../../storage/shapes.js';
import type { Size } from '../x11/picture.js';
import { BUTTONS, DIRECTIONS, MODIFIERS, type Action, type Point } from './actions.js';

/** The window that took a step, and where it stood on the screen. */
export interface Anchor extends Point, Size {
  class: string;
  title: string;
  dialog: boolean;
}

/** Its positions count from the top left of `window`, or of the screen where the window is not known. */
export type Step = (Action | { action: 'close' }) & { window?: Anchor };

export interface RecordedInput {
  screen: Size;
  steps: Step[];
}

/** The same step with `change` made to the text that it types and to its window's title. */
export function withTexts(step: Step, change: (text: string) => string): Step {
  return {
    ...step,
    ...(step.action === 'type' && { text: change(step.text) }),
    ...(step.window && { window: { ...step.window, title: change(step.window.title) } }),
  };
}

const oneOf = (words: readonly unknown[]): Shape => satisfying(words.join(' or '), (value) => words.includes(value));
const anInteger = satisfying('a whole number', Number.isSafeInteger);
const point = { x: anInteger, y: anInteger };
const size = { width: aCount, height: aCount };
const pointing = { ...point, button: optional(oneOf(BUTTONS)), modifiers: optional(listOf(oneOf(MODIFIERS))) };
const FIELDS: Record<Step['action'], Record<string, Shape>> = {
  click: { ...pointing, count: optional(oneOf([1, 2, 3])) },
  drag: { ...pointing, to_x: anInteger, to_y: anInteger, via: optional(listOf(objectOf(point))) },
  scroll: { ...pointing, direction: oneOf(DIRECTIONS), amount: aCount },
  move: pointing,
  type: { text: aString },
  key: { keys: aString },
  close: {},
};

export const aSize = objectOf(size);

export const aStep: Shape = (value, at) =>
  objectOf({
    action: oneOf(Object.keys(FIELDS)),
    window: optional(objectOf({ ...point, ...size, class: aString, title: aString })),
    ...(isObject(value) && FIELDS[value.action as Step['action']]),
  })(value, at);
