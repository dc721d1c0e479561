import type { z } from 'zod';
import type { Json } from '../../kernel/index.js';
import { preview } from '../../toolkit/tree/json-values.js';
import { suggestName } from '../../toolkit/text/nearest-name.js';

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'a string',
};

/** What is wrong with a value that a person typed, one sentence for each mistake. */
export function schemaMistakes(schema: z.ZodType, value: unknown): string[] {
  const issues = schema.safeParse(value).error?.issues ?? [];
  // A misspelt field is also a missing one, and the spelling is the cause.
  const misspelt = issues.filter(({ code }) => code === 'unrecognized_keys');
  return [...misspelt, ...issues.filter((issue) => !misspelt.includes(issue))].flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => unknownField(schema, issue.path, key))
      : [mistake(issue, valueAt(value, issue.path))],
  );
}

function unknownField(schema: z.ZodType, path: Path, key: string): string {
  const known = fieldsAt(schema, path).filter((name) => name !== '$schema');
  return `there is no field ${fieldName([...path, key])}. ${known.length > 0 ? suggestName(key, known) : 'Remove it.'}`;
}

function mistake(issue: Issue, found: Json | undefined): string {
  const field = fieldName(issue.path);
  const expected = expectation(issue);
  if (found === undefined) return `${field} is missing${expected ? `: it should be ${expected}` : ''}.`;
  if (expected) return `${field} should be ${expected}, but it is ${preview(found)}.`;
  if (issue.code === 'too_small') return `${field} ${bound('at least', issue.minimum, issue.origin, found)}.`;
  if (issue.code === 'too_big') return `${field} ${bound('at most', issue.maximum, issue.origin, found)}.`;
  if (issue.message.startsWith('Invalid')) return `${field} can't be ${preview(found)}.`;
  return `${field} ${issue.message}.`;
}

function expectation(issue: Issue): string | undefined {
  if (issue.code === 'invalid_type') return TYPE_NAMES[issue.expected];
  if (issue.code === 'invalid_value') return issue.values.map((value) => JSON.stringify(value)).join(' or ');
  if (issue.code !== 'invalid_union') return undefined;
  const choices = issue.errors.map(([first]) => (first?.path.length === 0 ? expectation(first) : undefined));
  return choices.includes(undefined) ? undefined : [...new Set(choices)].join(' or ');
}

function bound(relation: string, limit: number | bigint, origin: string, found: Json): string {
  if (Array.isArray(found)) return `should list ${relation} ${limit}, but it lists ${found.length}`;
  if (found === '') return 'should not be empty';
  if (origin === 'string') return `should have ${relation} ${limit} characters`;
  return `should be ${relation} ${limit}, but it is ${preview(found)}`;
}

function fieldName(path: Path): string {
  const name = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  return name ? `"${name.replace(/^\./, '')}"` : 'it';
}

function valueAt(value: unknown, path: Path): Json | undefined {
  return path.reduce((owner, step) => (owner as Record<PropertyKey, unknown> | null)?.[step], value) as Json;
}

/** The field names of the object that `schema` expects at `path`. */
function fieldsAt(schema: z.ZodType | undefined, path: Path): string[] {
  if (!schema) return [];
  const { innerType, element, shape } = schema.def as {
    innerType?: z.ZodType;
    element?: z.ZodType;
    shape?: Record<string, z.ZodType>;
  };
  if (innerType) return fieldsAt(innerType, path);
  const [step, ...rest] = path;
  return step === undefined ? Object.keys(shape ?? {}) : fieldsAt(element ?? shape?.[String(step)], rest);
}
