import type { z } from 'zod';
import type { Verdict, Zod } from '../../../kernel/index.js';
import { failed, passed, undecided } from '../verdicts.js';

/** How a count must compare. `at_least` and `at_most` together give a range. */
export interface CountComparison {
  equals?: number;
  at_least?: number;
  at_most?: number;
}

export function countFields(zod: Zod): z.ZodRawShape {
  const count = zod.number().int().nonnegative().optional();
  return { equals: count, at_least: count, at_most: count };
}

export function countProblem({ equals, at_least, at_most }: CountComparison): string | undefined {
  const isBounded = at_least !== undefined || at_most !== undefined;
  if (equals === undefined && !isBounded) return 'it needs a comparison: give equals, at_least or at_most';
  if (equals !== undefined && isBounded) return 'it has equals beside at_least or at_most; keep one comparison';
  if ((at_least ?? 0) > (at_most ?? Infinity)) return 'its at_least is above its at_most, so no count can pass';
  return undefined;
}

/** Such as `exactly 2` or `at least 1`. */
export function explainCount({ equals, at_least, at_most }: CountComparison): string {
  if (equals !== undefined) return `exactly ${equals}`;
  if (at_least !== undefined && at_most !== undefined) return `between ${at_least} and ${at_most}`;
  return at_least === undefined ? `at most ${at_most}` : `at least ${at_least}`;
}

/** `counted` says what and where, as in `the rows of "tickets" in app.db`. A truncated view never passes a count. */
export function countVerdict(comparison: CountComparison, count: number, counted: string, truncated: boolean): Verdict {
  const { equals, at_least = equals ?? 0, at_most = equals ?? Infinity } = comparison;
  const wanted = `wanted ${counted} to number ${explainCount(comparison)}`;
  if (truncated && count <= at_most) return undecided(`${wanted}, but the view is truncated; it holds ${count}`);
  return at_least <= count && count <= at_most
    ? passed(`${counted} number ${count}`)
    : failed(`${wanted}, found ${count}`);
}
