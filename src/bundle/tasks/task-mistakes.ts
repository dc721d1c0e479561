import { abstains, OUTCOME_ID } from '../../grade/reply.js';
import { allChecks } from '../../grade/task-checks.js';
import type { Task } from '../../kernel/index.js';
import { UNCHANGED_ID } from './resolve-task.js';
import { ORIGINAL_STYLE } from './wordings.js';

/** What is wrong with a task whose fields are each well formed. */
export function taskMistakes(task: Task): string[] {
  const { name, prompt, checks, parts, variations = [], expected_outcome } = task;
  const ids = allChecks(task).map(({ id }) => id);
  const mistakes = [
    name === 'smoke' && '"name" is "smoke", which names the task that only starts the application. Choose another.',
    checks.length === 0 &&
      !parts &&
      !abstains(task) &&
      '"checks" is missing or empty: it should list at least 1 check.',
    parts &&
      abstains(task) &&
      `a "${expected_outcome}" task changes nothing, so it has no "parts". Remove one or the other.`,
    variations.some(({ style }) => style === ORIGINAL_STYLE) &&
      `the style "${ORIGINAL_STYLE}" stands for the task's own prompt. Give the variation another.`,
    [prompt, ...variations.map((one) => one.prompt)].some((one) => !one.isWellFormed()) &&
      'a prompt holds half of a surrogate pair. Write the whole character.',
    ...repeated(parts?.map((part) => part.name) ?? []).map(
      (part) => `more than one part is named "${part}". Give each its own name.`,
    ),
    ...repeated(ids).map((id) => `more than one check has the id "${id}". Give each its own.`),
    ...ids
      .filter((id) => id === OUTCOME_ID || id.startsWith(UNCHANGED_ID))
      .map((id) => `rea keeps the id "${id}" for itself. Choose another.`),
  ];
  return mistakes.filter((mistake) => typeof mistake === 'string');
}

function repeated(names: string[]): string[] {
  return [...new Set(names.filter((name, index) => names.indexOf(name) !== index))];
}
