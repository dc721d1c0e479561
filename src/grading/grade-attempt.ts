import type { Baselines, CheckResult, Documents, Environment, Task } from '../kernel/index.js';
import { evaluateChecks } from './evaluate-checks.js';

export interface Grade {
  passed: boolean;
  /** From 0 to 1. */
  score: number;
  results: CheckResult[];
}

/** An attempt passes when every check does. verifier/rea_verifier/grader.py is the twin. */
export async function gradeAttempt(
  { registry }: Environment,
  task: Task,
  attempt: Documents,
  baselines: Baselines,
): Promise<Grade> {
  const results = await evaluateChecks(registry, task.checks, attempt, baselines);
  const passed = results.every((result) => result.passed);
  return { passed, score: Number(passed), results };
}
