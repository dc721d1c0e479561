// Which element a text check names, when some text in it changed.
import type { Pointer, SelectorStrategy, Step } from '../../../../src/kernel/index.js';
import { bestSelector, SiblingIndex } from '../../../../src/toolkit/tree/naming/index.js';
import { extendPointer, formatSelector } from '../../../../src/toolkit/tree/pointers/index.js';
import { firstByPosition, stepsUp } from '../../../../src/toolkit/tree/steps.js';
import { isRun } from './text-checks.js';

/** The element, its parent and its grandparent. */
const NEAR_LEVELS = 3;

export interface TextOwner {
  step: Step;
  /** It lies far above the text, so that its tag alone would say too little of what is checked. */
  isFar?: boolean;
}

/** The elements that could take the check, best first. The last is the narrowest. */
export function textOwners(start: Step): TextOwner[] {
  const paragraph = paragraphOf(start);
  const above = stepsUp(paragraph);
  const reachable = firstByPosition(paragraph)?.parent ?? paragraph;
  const named = (paragraph.byPosition ? above.slice(0, NEAR_LEVELS) : above).find(isNamedByAttribute);
  const narrowest = { step: paragraphOf(reachable), isFar: above.indexOf(reachable) >= NEAR_LEVELS };
  return named ? [{ step: paragraphOf(named) }, narrowest] : [narrowest];
}

function paragraphOf(step: Step): Step {
  return step.parent && isRun(step) ? paragraphOf(step.parent) : step;
}

function isNamedByAttribute(step: Step): boolean {
  return !step.byPosition && (step.namedBy?.length ?? 0) > 0;
}

/** A sheet far above its rows is named by an attribute of its own, even where its tag would do. */
export function ownerPointer({ step, isFar }: TextOwner, strategies: readonly SelectorStrategy[]): Pointer {
  const { parent, after } = step;
  if (!isFar || step.namedBy?.length || !after || !parent?.before || !parent.after) return step.pointer;
  const aloneIn = [parent.before, parent.after].map(({ children }) => new SiblingIndex(children));
  const selector = bestSelector(strategies, after, { aloneIn, byAttribute: true });
  return selector ? extendPointer(parent.pointer, 'children', formatSelector(selector)) : step.pointer;
}
