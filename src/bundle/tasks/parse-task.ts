import type { Check, Json, Registry, Task } from '../../kernel/index.js';
import { surrogateProblem } from '../../toolkit/meaning/checks/problems.js';
import { isJsonObject, ownValue, preview } from '../../toolkit/tree/json-values.js';
import { suggestName } from '../../toolkit/text/nearest-name.js';
import { nestedLabel, refuseProblems } from '../../draft/problems.js';
import { schemaMistakes } from './schema-mistakes.js';
import { taskMistakes } from './task-mistakes.js';
import { checkSchema, taskSchema, zod } from './task-schema.js';

/** Checks a task's shape. The value is kept as it was given, since zod's copy would lose a key named `__proto__`. */
export function parseTask(registry: Registry, value: unknown): Task {
  const given = value as Json;
  refuseMistakes([
    ...(draftMistake(given) ?? schemaMistakes(taskSchema(zod().unknown()), given)),
    ...listAt(given, 'parts').flatMap((part) => checksMistakes(registry, part, textAt(part, 'name') ?? 'part')),
    ...checksMistakes(registry, given, 'check'),
  ]);
  const { $schema, ...fields } = value as Omit<Task, 'checks'> & Partial<Task> & { $schema?: string };
  const task = { ...fields, checks: fields.checks ?? [] };
  refuseMistakes(taskMistakes(task));
  return task;
}

function refuseMistakes(mistakes: string[]): void {
  refuseProblems(mistakes.map((message) => ({ code: 'invalid_task', message })));
}

function draftMistake(given: Json): string[] | undefined {
  if (!isJsonObject(ownValue(ownValue(given, 'normalized_result') ?? given, 'task'))) return undefined;
  return ['this is a whole draft. Keep only its "task", or let `rea describe --write-task FILE` write that.'];
}

function listAt(owner: Json, field: string): Json[] {
  const list = ownValue(owner, field);
  return Array.isArray(list) ? list : [];
}

function textAt(owner: Json, field: string): string | undefined {
  const text = ownValue(owner, field);
  return typeof text === 'string' && text !== '' ? text : undefined;
}

/** A check with no id goes by `stem` and its position. */
function checksMistakes(registry: Registry, owner: Json, stem: string): string[] {
  return listAt(owner, 'checks').flatMap((check, index) =>
    checkMistakes(registry, check, `check "${textAt(check, 'id') ?? `${stem}-${index + 1}`}"`),
  );
}

function checkMistakes(registry: Registry, given: Json, label: string): string[] {
  if (!isJsonObject(given)) return [`${label} should be an object, but it is ${preview(given)}.`];
  const kind = typeof given.kind === 'string' ? registry.find('checkKind', given.kind) : undefined;
  if (!kind) return [`${label}: ${unknownKind(registry, given.kind)}`];
  const mistakes = schemaMistakes(checkSchema(kind, zod().unknown()), given);
  if (mistakes.length > 0) return mistakes.map((mistake) => `${label}: ${mistake}`);
  const check = given as Check;
  const nested = (kind.nested?.(check) ?? []).flatMap((inner, index) =>
    checkMistakes(registry, inner as Json, nestedLabel(label, index)),
  );
  const problem = nested.length === 0 && (kind.problem?.(check) ?? surrogateProblem(check));
  return problem ? [`${label}: ${problem}.`] : nested;
}

function unknownKind(registry: Registry, kind: Json | undefined): string {
  const known = registry.all('checkKind').map(({ name }) => name);
  if (kind === undefined) return `"kind" is missing. Use one of ${known.join(', ')}.`;
  const advice = suggestName(typeof kind === 'string' ? kind : '', known);
  return `there is no kind ${preview(kind)}. ${advice} A plugin's kind needs --plugin.`;
}
