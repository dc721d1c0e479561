import type { z } from 'zod';
import { MAX_CHECKS, type CheckKind, type Registry, type Zod } from '../kernel/index.js';
import { lazyLibrary } from '../toolkit/libraries.js';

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
  return z.strictObject({
    $schema: z.string().optional(),
    name: z
      .string()
      .regex(/^[a-z0-9][a-z0-9-]*$/, 'should hold only lowercase letters, digits and hyphens, as "add-milk" does')
      .max(64)
      .describe('Names the task in the bundle. It may not be "smoke".'),
    prompt: z.string().regex(/\S/, 'is empty; write what the user asks for').describe('What the user asks for.'),
    checks: z.array(check).min(1).max(MAX_CHECKS).describe('An attempt passes when all of them do.'),
  });
}

/** The whole task file as one schema, which is what editors get. */
export function taskFileSchema(registry: Registry): z.ZodType {
  const z = zod();
  const kinds = registry.all('checkKind');
  const check: z.ZodType = z.lazy(() => z.union(kinds.map((kind) => checkSchema(kind, check)))).meta({ id: 'check' });
  return taskSchema(check).meta({ title: 'rea task' });
}
