import type { Step } from '../../desktop/input/recorded.js';
import { bareNumber, standsIn, substituted, type Swap } from './substitution.js';

/** How each of the prompt's values was typed: as it stands, as its bare number, or not at all. */
export interface Typing {
  steps: Step[];
  spellings: (string | undefined)[];
}

export function findTyped(steps: Step[], values: readonly string[]): Typing {
  const [asRecorded, mended] = [steps, withoutSlips(steps)].map((some) => ({
    steps: some,
    spellings: values.map((value) =>
      [value, bareNumber(value)].find(
        (one) => one && some.some((step) => step.action === 'type' && standsIn(step.text, one)),
      ),
    ),
  })) as [Typing, Typing];
  const found = ({ spellings }: Typing): number => spellings.filter(Boolean).length;
  return found(mended) > found(asRecorded) ? mended : asRecorded;
}

/** The swaps as they are typed, in the order of the columns. */
export function typedSwaps({ spellings }: Typing, swaps: readonly Swap[]): Swap[] {
  return swaps.flatMap(({ from, to }, index) => {
    const spelling = spellings[index];
    return spelling === undefined ? [] : [{ from: spelling, to: spelling === from ? to : (bareNumber(to) ?? to) }];
  });
}

export function retyped(steps: readonly Step[], swaps: readonly Swap[]): Step[] {
  return steps.map((step) => (step.action === 'type' ? { ...step, text: substituted(step.text, swaps) } : step));
}

/** Folds BackSpace into the text before it. Only when needed, since it may instead have refused a suggestion. */
function withoutSlips(steps: readonly Step[]): Step[] {
  const mended: Step[] = [];
  for (const step of steps) {
    const last = mended.at(-1);
    const erased = step.action === 'key' && /^(BackSpace ?)+$/.test(step.keys) ? step.keys.split(' ').length : 0;
    if (last?.action === 'type' && erased > 0 && erased <= [...last.text].length)
      mended.splice(-1, 1, { ...last, text: [...last.text].slice(0, -erased).join('') });
    else if (last?.action === 'type' && step.action === 'type' && last.window?.class === step.window?.class)
      mended.splice(-1, 1, { ...last, text: last.text + step.text });
    else mended.push(step);
  }
  return mended;
}
