import type { Check, Task } from '../kernel/index.js';
import { checkId } from './evaluate-checks.js';

export type NamedCheck = Check & { id: string };

/** A part as both evaluators score it. */
export interface ScoredPart {
  name: string;
  weight: number;
  /** The ids of its checks, without its guards. */
  checks: string[];
}

/** Every check with its id, in the order of the results: the parts' first, then the task's own. */
export function allChecks({ checks, parts = [] }: Task): NamedCheck[] {
  const own = checks.map((check, index) => ({
    ...check,
    id: checkId(check, index),
    ...(parts.length > 0 && { guard: true }),
  }));
  return [...parts.flatMap(({ name, checks }) => partChecks(name, checks)), ...own];
}

export function scoredParts({ parts = [] }: Task): ScoredPart[] {
  return parts.map(({ name, checks, weight = 1 }) => ({
    name,
    weight,
    checks: partChecks(name, checks).flatMap(({ id, guard }) => (guard ? [] : [id])),
  }));
}

function partChecks(part: string, checks: Check[]): NamedCheck[] {
  return checks.map((check, index) => ({ ...check, id: check.id ?? `${part}-${index + 1}` }));
}
