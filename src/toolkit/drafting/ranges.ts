// "Make it blue" admits any blue, and "make it larger" any size that is plainly larger. "#2a6099" and "14 pt" are exact.
import type { Prompt } from '../../kernel/index.js';
import { isDarker, type Range } from '../meaning/members/range.js';
import { colourNames, isShadeOf } from '../text/colours.js';
import { isAbout, roundTo } from '../text/numbers.js';

/** Of the demonstration's step, this share is still plainly a step. */
export const LEAST_STEP = 0.25;
/** A size may grow or shrink by this factor, or by the demonstration's if that is more. */
const MOST_FACTOR = 3;

/** The colours that the prompt admits for `#rrggbb`. The range never holds the colour that it `was`. */
export function colourRange(colour: string, prompt: Prompt, was = ''): Range | undefined {
  if (prompt.speaksOf('sameness') || prompt.givesColourExactly(colour)) return undefined;
  const named = prompt.looseShade(colour);
  if (named && !isShadeOf(was, named)) return { shade_of: named };
  const kept = named ?? colourNames(colour).find((name) => isShadeOf(was, name));
  if (!kept) return undefined;
  if (isDarker(colour, was) && prompt.speaksOf('darker')) return { shade_of: kept, darker_than: was };
  return isDarker(was, colour) && prompt.speaksOf('lighter') ? { shade_of: kept, lighter_than: was } : undefined;
}

/** The sizes that the prompt admits for one that went from `was` to `size`. */
export function sizeRange(size: number | undefined, prompt: Prompt, was: number | undefined): Range | undefined {
  if (!size || !was || size < 0 || was < 0 || size === was) return undefined;
  if (!prompt.speaksOf(size > was ? 'larger' : 'smaller') || givesAmount(prompt, size, was)) return undefined;
  return stepRange(size, prompt, was);
}

/** The numbers that lie plainly to the same side of `was` as `size` does, and not absurdly far. Neither is negative. */
export function stepRange(size: number, prompt: Prompt, was: number): Range {
  // "So that the names fit": only the demonstration is known to be enough.
  const near = prompt.speaksOf('purpose') ? size : was + LEAST_STEP * (size - was);
  const [least, most] =
    size > was ? [near, Math.max(size, (was || size) * MOST_FACTOR)] : [Math.min(size, was / MOST_FACTOR), near];
  return { at_least: Math.min(size, roundTo(least, 3)), at_most: Math.max(size, roundTo(most, 3)) };
}

/** A measure, a factor, a comparison, or a bare number that is the new value or the step to it. */
export function givesAmount(prompt: Prompt, is: number, was: number): boolean {
  return (
    prompt.speaksOf('sameness') ||
    prompt.speaksOf('factor') ||
    prompt.quantities.some(
      ({ value, unitNames }) =>
        unitNames.length > 1 || !Number.isInteger(value) || isAbout(is, value) || isAbout(is - was, value),
    )
  );
}
