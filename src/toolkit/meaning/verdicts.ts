import type { Verdict } from '../../kernel/index.js';

export function passed(reason: string): Verdict {
  return { passed: true, decided: true, reason };
}

export function failed(reason: string): Verdict {
  return { passed: false, decided: true, reason };
}

export function undecided(reason: string): Verdict {
  return { passed: false, decided: false, reason };
}
