import type { Check } from '../../../src/kernel/index.js';

/** `allowed` is what other right saves were seen to do. */
export function comparingGuard(kind: string, file: string, source: string | undefined, allowed: string[]): Check {
  return {
    kind,
    file,
    guard: true,
    ...(source && source !== file && { from: source }),
    ...(allowed.length > 0 && { allow: [...new Set(allowed)] }),
  };
}
