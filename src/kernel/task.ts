import type { Check } from './check-kind.js';

export const MAX_CHECKS = 32;

/** What a task's author decides. Rules and the demonstration are resolved at export. */
export interface Task {
  name: string;
  prompt: string;
  checks: Check[];
}
