import type { Check, Pointer } from '../../../kernel/index.js';
import { pointerProblem } from '../../tree/pointers/index.js';

function holdsLoneSurrogate(value: unknown): boolean {
  if (typeof value === 'string') return !value.isWellFormed();
  return typeof value === 'object' && value !== null && Object.entries(value).flat().some(holdsLoneSurrogate);
}

/** JavaScript finds half of a surrogate pair inside an emoji and Python does not, so no check may hold one. */
export function surrogateProblem(check: Check): string | undefined {
  return holdsLoneSurrogate(check)
    ? 'it holds half of a surrogate pair (an escape from \\ud800 to \\udfff); write the whole character'
    : undefined;
}

export function pointerCheckProblem(check: Check & { pointer: Pointer }): string | undefined {
  return pointerProblem(check.pointer) ?? surrogateProblem(check);
}

/** For the kinds that read lines, rows or characters, which the content view does not have. */
export function rawCheckProblem(check: Check): string | undefined {
  return check.view === 'content' ? `${check.kind} reads the raw view; remove its "view"` : surrogateProblem(check);
}
