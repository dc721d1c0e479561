// Spacing, kerning and a place for each letter can all pile a word's letters on each other, or scatter them.
import { normalizeSpace, wholeText } from '../../src/toolkit/tree/elements.js';
import { lengthOf, ratio, written } from './numbers.js';
import type { Fields, Scope } from './scope.js';

/** No font is read, so a letter's width is an estimate. These are in font sizes, as all steps are. */
export const CHARACTER_WIDTH = 0.55;
const ORDINARY = { back: 0.1, forward: 2 };

/** How far from their natural places the spacing and the lists of an element put its letters. Backwards is negative. */
export function letterSteps({ node, style }: Scope): number[] {
  const inSizes = (length: string): number =>
    ratio(lengthOf(length, 0, style.fontSize, style.fontSize), style.fontSize);
  const list = (name: string): number[] => (node.attributes[name] ?? '').split(/[ ,]+/).filter(Boolean).map(inSizes);
  const [places, heights] = [list('x'), list('y')];
  const usual = places.length > 1 ? [(places.at(-1)! - places[0]!) / (places.length - 1) - CHARACTER_WIDTH] : [];
  const hasSpace = normalizeSpace(wholeText(node)).includes(' ');
  return [
    inSizes(style.get('letter-spacing')),
    // The space itself takes up some of a step back.
    hasSpace ? inSizes(style.get('word-spacing')) + Math.min(0.2, Math.abs(inSizes(style.get('word-spacing')))) : 0,
    ...usual,
    ...list('dx'),
    ...list('dy').map(Math.abs),
    ...heights.map((height) => Math.abs(height - heights[0]!)),
  ];
}

/** The step to a part with a place of its own, from the start of the `letters` before it. */
export function stepToPart(across: number, down: number, letters: number, size: number): number {
  const [along, below] = [ratio(across, size), Math.abs(ratio(down, size))];
  if (below > CHARACTER_WIDTH) return below;
  return letters === 0 ? Math.abs(along) : Math.abs(along) / letters - CHARACTER_WIDTH;
}

/** Nothing for an ordinary text. */
export function stepFields(steps: number[]): Fields {
  const [least, most] = [steps.reduce((a, b) => Math.min(a, b), 0), steps.reduce((a, b) => Math.max(a, b), 0)];
  return {
    ...(-least > ORDINARY.back && { crowding: written(-least) }),
    ...(most > ORDINARY.forward && { scatter: written(most) }),
  };
}
