// <p xid="3">Starts at <c>3:30</c>.</p>: the paragraph's whole text is checked, however it is split into runs.
import type { Element, Step, Suggester, SuggestionContext, TreeNode, ValueChange } from '../../../src/kernel/index.js';
import { identical } from '../../../src/toolkit/meaning/comparison/identical.js';
import { holdsStampedDate } from '../../../src/toolkit/meaning/noise/index.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { normalizeSpace, wholeText } from '../../../src/toolkit/tree/elements.js';
import { holdsText } from '../../../src/toolkit/tree/running-text.js';
import { elementOf, stepsUp } from '../../../src/toolkit/tree/steps.js';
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
  if (!after || (before && haveSameText(before, after))) return 'unchanged';
  if (countLetters(after, LONGEST_TEXT) > LONGEST_TEXT) return 'too_long';
  const { value } = comparedText(after);
  if (value.length > LONGEST_TEXT) return 'too_long';
  if (before && value === comparedText(before).value) return 'unchanged';
  return holdsStampedDate(after) || !context.accepts(value) ? 'noisy' : 'fit';
}

/** Reads only the children that differ, which in a large sheet are few. */
function haveSameText({ children: ours }: Element, { children: theirs }: Element): boolean {
  const shorter = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && identical(ours[head], theirs[head])) head++;
  while (head + tail < shorter && identical(ours.at(-1 - tail), theirs.at(-1 - tail))) tail++;
  const textOf = (nodes: TreeNode[]): string =>
    nodes
      .slice(head, nodes.length - tail)
      .map(wholeText)
      .join('');
  return textOf(ours) === textOf(theirs);
}

/** The characters outside layout, counted only until they pass `most`. */
function countLetters(node: TreeNode, most: number): number {
  if (typeof node === 'string') return normalizeSpace(node).length;
  let count = 0;
  for (const child of node.children) if ((count += countLetters(child, most - count)) > most) break;
  return count;
}
