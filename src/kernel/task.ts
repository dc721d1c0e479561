import type { Check, GuardLevel } from './check-kind.js';

/** In a task, and in each of its parts. */
export const MAX_CHECKS = 32;

export const EXPECTED_OUTCOMES = ['act', 'clarify', 'stop'] as const;
/** Whether the agent should do what is asked, ask a question, or declare the request impossible. */
export type ExpectedOutcome = (typeof EXPECTED_OUTCOMES)[number];

export const GUARD_LEVELS = ['content', 'everything'] as const satisfies GuardLevel[];

/** The same request in other words. */
export interface Variation {
  style: string;
  prompt: string;
}

/** One step of a composite task. It earns its weight when all its checks pass. */
export interface Part {
  name: string;
  checks: Check[];
  /** By default 1. */
  weight?: number;
}

/** What a task's author decides. Rules and the demonstration are resolved at export. */
export interface Task {
  name: string;
  prompt: string;
  /** With `parts`, the guards. */
  checks: Check[];
  parts?: Part[];
  /** By default `act`. */
  expected_outcome?: ExpectedOutcome;
  /** By default `everything`. */
  guard?: GuardLevel;
  variations?: Variation[];
  /** By default `train`. */
  split?: string;
}
