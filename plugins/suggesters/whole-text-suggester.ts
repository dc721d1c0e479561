// <p xid="3">Starts at <c>3:30</c>.</p>: the paragraph's whole text is checked, however it is split into runs.
import type { Step, Suggester, SuggestionContext, ValueChange } from '../../src/kernel/index.js';
import { holdsStampedDate } from '../../src/toolkit/noise/index.js';
import { remembered } from '../../src/toolkit/remembering.js';
import { holdsText } from '../../src/toolkit/running-text.js';
import { elementOf, stepsUp } from '../../src/toolkit/steps.js';
import { isWholeRecord } from './shared/records.js';
import { comparedText, isRun, loneDecimal } from './shared/text-checks.js';
import { ownerPointer, textOwners } from './shared/text-owners.js';
import { LONGEST_TEXT } from './shared/value-checks.js';

type Fitness = 'fit' | 'unchanged' | 'too_long' | 'noisy';

export const wholeTextSuggester: Suggester = {
  name: 'whole-text',
  *suggest({ path }, context) {
    const noisy = new Set(context.noise.filter(touchesText).flatMap(({ step }) => stepsUp(step.parent)));
    const fitness = new Map<Step, Fitness>();
    const fitnessOf = (step: Step): Fitness =>
      remembered(fitness, step, () => (noisy.has(step) ? 'noisy' : judge(step, context)));
    const done = new Set<Step>();
    for (const change of context.changes) {
      const start = startOf(change);
      if (!start) continue;
      const owners = textOwners(start);
      const owner = owners.find(({ step }) => fitnessOf(step) === 'fit') ?? owners.at(-1)!;
      const { step } = owner;
      if (done.has(step)) continue;
      done.add(step);
      const pointer = ownerPointer(owner, context.strategies);
      if (fitnessOf(step) === 'too_long') context.tooLong(pointer);
      if (fitnessOf(step) === 'fit')
        yield { check: { kind: 'text_equals', file: path, pointer, ...comparedText(step.after!) }, step };
    }
  },
};

function touchesText({ target, step }: ValueChange): boolean {
  return target === 'text' || ((target === 'element' || target === 'order') && holdsText(elementOf(step) ?? ''));
}

/** The innermost element at the end whose text the change altered, unless another kind of check shows it better. */
function startOf(change: ValueChange): Step | undefined {
  const { kind, target, step } = change;
  if (!touchesText(change)) return undefined;
  if (target === 'order') return isRun(step) || !step.namedBy ? step.parent : undefined;
  if (target === 'element' && kind === 'removed') return isRun(step) || step.byPosition ? step.parent : undefined;
  if (isWholeRecord(change)) return undefined;
  return !step.byPosition && !isRun(step) && loneDecimal(step.after) !== undefined ? undefined : step;
}

function judge({ before, after }: Step, context: SuggestionContext): Fitness {
  const value = after && comparedText(after).value;
  if (!after || value === undefined || value === (before && comparedText(before).value)) return 'unchanged';
  if (value.length > LONGEST_TEXT) return 'too_long';
  return holdsStampedDate(after) || !context.accepts(value) ? 'noisy' : 'fit';
}
