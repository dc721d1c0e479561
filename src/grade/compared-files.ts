import type { Baselines, Check, Registry } from '../kernel/index.js';
import { kindOf } from './evaluate-checks.js';

export function withNested(registry: Registry, check: Check): Check[] {
  return [check, ...(kindOf(registry, check).nested?.(check) ?? []).flatMap((inner) => withNested(registry, inner))];
}

/** The files of the seed and the demonstration that the check compares with. */
export function comparedFiles(registry: Registry, check: Check, baselines: Baselines): string[] {
  return withNested(registry, check).flatMap((one) => kindOf(registry, one).baselineFiles?.(one, baselines) ?? []);
}
