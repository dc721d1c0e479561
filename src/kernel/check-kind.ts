import type { z } from 'zod';
import type { Documents } from './documents.js';

export type Zod = typeof z;
export type ViewName = 'raw' | 'content';

/** The fields that every kind has. Each kind adds its own. */
export interface Check {
  id?: string;
  kind: string;
  file: string;
  view?: ViewName;
  /** A guard asks whether all else was left alone, so it never counts as the seed's failure. */
  guard?: boolean;
  [field: string]: unknown;
}

/** A check that could not be decided never passes. */
export interface Verdict {
  passed: boolean;
  decided: boolean;
  reason: string;
  /** The same for whoever edits the task: with pointers, or the `except` entries that would allow it. */
  detail?: string;
}

export interface CheckResult extends Verdict {
  id: string;
}

export interface Baselines {
  seed: Documents;
  demonstration: Documents;
  /** The other right saves. An exported verifier carries them only for a task with a `like_save`. */
  also?: readonly Documents[];
  /** The right attempts that `rea refine` kept, by name. A verifier carries those that a `like_save` names. */
  kept?: ReadonlyMap<string, Documents>;
}

/** Whether a loss of appearance alone passes (`content`) or fails. */
export type GuardLevel = 'content' | 'everything';

export interface Grading extends Baselines {
  attempt: Documents;
  /** The task's. By default `everything`. */
  guard?: GuardLevel;
  /** Evaluates a nested check, if need be with another save as its demonstration. */
  evaluate(check: Check, demonstration?: Documents): Promise<Verdict>;
}

export interface CheckKind<C extends Check = Check> {
  name: string;
  /** The kind's own fields. zod is handed in, so that it loads only where a task is validated. */
  fields(zod: Zod, nestedCheck: z.ZodType): z.ZodRawShape;
  /** Why a check with well-typed fields still makes no sense, and what to do. */
  problem?(check: C): string | undefined;
  /** The checks inside this one. */
  nested?(check: C): Check[];
  /** The files whose seed and demonstration the check compares with, which an exported verifier embeds. */
  baselineFiles?(check: C, baselines: Baselines): string[];
  evaluate(check: C, grading: Grading): Promise<Verdict>;
  /** What the check asks for, in plain words. */
  explain(check: C, explainNested: (nested: Check) => string): string;
  /** Of a built-in kind: the large libraries that it loads, which only a task that uses it carries. */
  libraries?: string[];
  /** The path of a Python module that does the same, with which a task of raw checks is graded without Node. */
  python?: string;
}
