import { explainCheck } from '../grade/evaluate-checks.js';
import { abstains, explainOutcome, OUTCOME_ID } from '../grade/reply.js';
import { allChecks, scoredParts } from '../grade/task-checks.js';
import type { Environment, ExportedState, ExportedTask, Registry, Task } from '../kernel/index.js';
import type { ResolvedTask } from './tasks/resolve-task.js';
import { DEFAULT_SPLIT, wordingsOf } from './tasks/wordings.js';
import { buildVerifier } from './verifier/build-verifier.js';
import { needsNode } from './verifier/needs.js';
import type { RecordedInput } from '../desktop/input/recorded.js';
import { jsonFile } from '../storage/file-map.js';

export interface TaskSetting {
  /** The name of its application's environment. */
  application: string;
  solution: ExportedState;
  /** Whether its prompts say how to ask or decline. */
  mayReply: boolean;
  input?: RecordedInput;
}

/** What an exporter needs of a valid task. */
export async function exportedTask(
  environment: Environment,
  { task, baselines }: ResolvedTask,
  { application, solution, mayReply, input }: TaskSetting,
): Promise<ExportedTask> {
  return {
    task,
    application,
    split: task.split ?? DEFAULT_SPLIT,
    wordings: wordingsOf(task, mayReply),
    explanations: explanationsOf(environment.registry, task),
    verifier: await buildVerifier(environment, { task, rules: baselines.seed.rules, baselines, application }),
    needsNode: await needsNode(environment.registry, allChecks(task), baselines),
    solution,
    ...(input && !abstains(task) && { input: jsonFile(input) }),
  };
}

export function explanationsOf(registry: Registry, task: Task): ExportedTask['explanations'] {
  const parts = scoredParts(task);
  const checks = allChecks(task).map((check) => ({
    id: check.id,
    guard: check.guard ?? false,
    part: parts.find((part) => part.checks.includes(check.id))?.name,
    text: explainCheck(registry, check),
  }));
  const { expected_outcome } = task;
  return expected_outcome
    ? [...checks, { id: OUTCOME_ID, guard: false, text: explainOutcome(expected_outcome) }]
    : checks;
}
