/**
 * Checks the shape of the JSON that rea itself wrote. zod would do it too, but takes longer to load than most commands
 * take to run. A shape returns what is wrong, as the path of the field and what it should be.
 */
export type Shape = (value: unknown, at: string) => string | undefined;

export function satisfying(expected: string, test: (value: unknown) => boolean): Shape {
  return (value, at) => (test(value) ? undefined : `${at || 'it'} should be ${expected}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const aString = satisfying('a string', (value) => typeof value === 'string');
export const aCount = satisfying('a whole number', (value) => Number.isSafeInteger(value) && (value as number) >= 0);
const anObject = satisfying('an object', isObject);
const aList = satisfying('a list', Array.isArray);

export function optional(shape: Shape): Shape {
  return (value, at) => (value === undefined || value === null ? undefined : shape(value, at));
}

export function listOf(member: Shape): Shape {
  return (value, at) =>
    aList(value, at) ?? firstFault((value as unknown[]).entries(), ([index, one]) => member(one, `${at}[${index}]`));
}

export function recordOf(member: Shape, key: Shape = aString): Shape {
  return (value, at) =>
    anObject(value, at) ??
    firstFault(
      Object.entries(value as object),
      ([name, one]) => key(name, `the key "${name}" of ${at}`) ?? member(one, `${at}["${name}"]`),
    );
}

export function objectOf(fields: Record<string, Shape>): Shape {
  return (value, at) =>
    anObject(value, at) ??
    firstFault(Object.entries(fields), ([name, shape]) =>
      shape((value as Record<string, unknown>)[name], at ? `${at}.${name}` : name),
    );
}

function firstFault<Item>(items: Iterable<Item>, faultOf: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const fault = faultOf(item);
    if (fault) return fault;
  }
  return undefined;
}
