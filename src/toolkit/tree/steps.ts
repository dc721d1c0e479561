import type { Element, Step } from '../../kernel/index.js';

/** The element as the end holds it, or else as the seed did. */
export function elementOf(step: Step): Element | undefined {
  return step.after ?? step.before;
}

/** The step, then each above it. */
export function stepsUp(step: Step | undefined): Step[] {
  const steps: Step[] = [];
  for (let next = step; next; next = next.parent) steps.push(next);
  return steps;
}

/** The elements from the root down to the step's own. */
export function trailOf(step: Step): Element[] {
  const trail = step.parent ? trailOf(step.parent) : [];
  const own = elementOf(step);
  if (own) trail.push(own);
  return trail;
}

/** The outermost step on the way that nothing but its position names. */
export function firstByPosition(step: Step): Step | undefined {
  let found: Step | undefined;
  for (let next: Step | undefined = step; next?.byPosition; next = next.parent) found = next;
  return found;
}
