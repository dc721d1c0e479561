import type { Element } from '../../kernel/index.js';

/** In any content view, a stretch of a text that has one look, or that stands between two objects. */
export const RUN = 'run';

export function isRun({ name }: { name?: string }): boolean {
  return name === RUN;
}

/** The field of a run that shows its letters in another case than they were typed in. */
export const CASE = 'case';

/** Whether the element is a text: one string, or runs. */
export function holdsText({ children }: Element): boolean {
  return children.some((child) => typeof child === 'string' || isRun(child));
}
