import type { z } from 'zod';
import {
  EXPECTED_OUTCOMES,
  GUARD_LEVELS,
  MAX_CHECKS,
  type CheckKind,
  type Registry,
  type Zod,
} from '../../kernel/index.js';
import { lazyLibrary } from '../../toolkit/libraries.js';

export const zod = lazyLibrary<Zod>('zod');

export function checkSchema(kind: CheckKind, nestedCheck: z.ZodType): z.ZodObject {
  const z = zod();
  const file = z.string().describe('A path under the home, such as Documents/todo.txt.');
  return z.strictObject({
    id: z.string().min(1).optional().describe('Names the check in results. By default check-1, check-2 and so on.'),
    kind: z.literal(kind.name),
    // A check that only holds others reads no file itself.
    file: kind.nested ? file.optional() : file,
    view: z.enum(['raw', 'content']).optional().describe('content reads the file as its user means it.'),
    guard: z.boolean().optional().describe('A guard asks whether all else was left alone.'),
    ...kind.fields(z, nestedCheck),
  });
}

/** The task's own fields, around any schema for its checks. */
export function taskSchema(check: z.ZodType): z.ZodObject {
  const z = zod();
  const name = z
    .string()
    .regex(/^[a-z0-9][a-z0-9-]*$/, 'should hold only lowercase letters, digits and hyphens, as "add-milk" does')
    .max(64);
  const label = z
    .string()
    .regex(/^[a-z0-9]+([_-][a-z0-9]+)*$/, 'should be lowercase words joined by "-" or "_", as "unrelated_context" is')
    .max(32);
  const prompt = z.string().regex(/\S/, 'is empty; write what the user asks for').describe('What the user asks for.');
  const checks = z.array(check).max(MAX_CHECKS);
  const part = z.strictObject({
    name: label,
    checks: checks.min(1),
    weight: z.number().min(0.001).max(1_000_000).optional().describe("The part's share of the score. By default 1."),
  });
  const variation = z.strictObject({
    style: label.describe('casual, formal, unrelated_context, or your own.'),
    prompt,
  });
  return z.strictObject({
    $schema: z.string().optional(),
    name: name.describe('Names the task in the bundle. It may not be "smoke".'),
    prompt,
    checks: checks.optional().describe('An attempt passes when all of them do. With parts, the guards.'),
    parts: z.array(part).min(1).optional().describe('The steps of a composite task, each earning its weight.'),
    expected_outcome: z
      .enum(EXPECTED_OUTCOMES)
      .optional()
      .describe('Whether the agent should act, ask a question, or declare the request impossible.'),
    guard: z
      .enum(GUARD_LEVELS)
      .optional()
      .describe('With content, an attempt that loses only appearance passes. By default everything.'),
    variations: z.array(variation).optional().describe('The same request in other words. Each becomes a task.'),
    split: label.optional().describe('train, test or another name. By default train.'),
  });
}

/** The whole task file as one schema, which is what editors get. */
export function taskFileSchema(registry: Registry): z.ZodType {
  const z = zod();
  const kinds = registry.all('checkKind');
  const check: z.ZodType = z.lazy(() => z.union(kinds.map((kind) => checkSchema(kind, check)))).meta({ id: 'check' });
  return taskSchema(check).meta({ title: 'rea task' });
}
