import type { Check, Element, Pointer, Step, Suggestion } from '../../../../src/kernel/index.js';
import { remembered } from '../../../../src/toolkit/remembering.js';
import { descendants, normalizeSpace, ownText, wholeText } from '../../../../src/toolkit/tree/elements.js';
import { holdsRuns, holdsText, isLayoutOnly } from '../../../../src/toolkit/tree/running-text.js';
import { elementOf, stepsUp } from '../../../../src/toolkit/tree/steps.js';
import { decimalIn, valueCheck } from './value-checks.js';

const HOLDS_RUNS = new WeakMap<Step, boolean>();

/** Whether the element sits in its parent's text, at either end. */
export function isRun({ parent }: Step): boolean {
  if (!parent) return false;
  return remembered(HOLDS_RUNS, parent, () => [parent.before, parent.after].some((end) => end && holdsRuns(end)));
}

/** The element's only text, where that is a decimal. */
export function loneDecimal(owner: Element | undefined): string | undefined {
  const [text] = owner?.children.length === 1 ? owner.children : [];
  return typeof text === 'string' && decimalIn(text) !== undefined ? text : undefined;
}

/** The element's whole text as a check compares it: normalised where it holds whitespace that is only layout. */
export function comparedText(owner: Element): { value: string; normalize_whitespace?: true } {
  const value = wholeText(owner);
  const isLaidOut = [owner].concat(descendants(owner)).some((one) => isLayoutOnly(one) && ownText(one).includes('\n'));
  return isLaidOut ? { value: normalizeSpace(value), normalize_whitespace: true } : { value };
}

/** Checks an element by its whole text, or by its number where that is all it holds. */
export function fieldCheck(file: string, pointer: Pointer, field: Element): Check {
  const decimal = loneDecimal(field);
  if (decimal !== undefined) return valueCheck(file, `${pointer}/children/0`, decimal);
  return { kind: 'text_equals', file, pointer, ...comparedText(field) };
}

/** Whether a text check on an element around this one reads its text. */
export function isReadByTextCheck(step: Step, earlier: readonly Suggestion[]): boolean {
  const around = stepsUp(step.parent);
  const isAround = ({ check, step: owner }: Suggestion): boolean =>
    check.kind === 'text_equals' && owner !== undefined && around.includes(owner);
  return earlier.some(isAround) && holdsText(elementOf(step) ?? '');
}
