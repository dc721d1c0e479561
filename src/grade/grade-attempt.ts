import type { Baselines, CheckResult, Documents, Environment, Task } from '../kernel/index.js';
import { evaluateChecks } from './evaluate-checks.js';
import { outcomeResults } from './reply.js';
import { allChecks, scoredParts, type ScoredPart } from './task-checks.js';
import { comparedFiles } from './compared-files.js';
import { withKnownPictures } from './documents/known-pictures.js';

export interface Grade {
  passed: boolean;
  /** From 0 to 1. Only a composite task gives a score between them. */
  score: number;
  results: CheckResult[];
  /** For a composite task. */
  parts?: { name: string; weight: number; passed: boolean }[];
}

/** An attempt passes when every check does. verifier/rea_verifier/raw_grader.py is the twin. */
export async function gradeAttempt(
  { registry, limits }: Environment,
  task: Task,
  saved: Documents,
  baselines: Baselines,
): Promise<Grade> {
  const isCompared = (path: string): boolean =>
    allChecks(task).some((check) => comparedFiles(registry, check, baselines).includes(path));
  const attempt = withKnownPictures({ registry, limits }, saved, baselines, isCompared);
  const results = [
    ...(await evaluateChecks(registry, allChecks(task), attempt, { ...baselines, guard: task.guard })),
    ...(await outcomeResults(task, attempt)),
  ];
  const misses = results.filter((result) => !result.passed).map(({ id }) => id);
  const passed = misses.length === 0;
  if (!task.parts) return { passed, score: Number(passed), results };
  const { score, parts } = creditFor(scoredParts(task), misses);
  return { passed, score, results, parts };
}

/** A miss that belongs to no part is a guard's, and forfeits all credit. */
function creditFor(scored: ScoredPart[], misses: string[]): Required<Pick<Grade, 'score' | 'parts'>> {
  const parts = scored.map(({ name, weight, checks }) => ({
    name,
    weight,
    passed: !checks.some((id) => misses.includes(id)),
  }));
  const guarded = misses.every((id) => scored.some(({ checks }) => checks.includes(id)));
  const weightOf = (some: typeof parts): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return { parts, score: guarded ? weightOf(parts.filter(({ passed }) => passed)) / weightOf(parts) : 0 };
}
