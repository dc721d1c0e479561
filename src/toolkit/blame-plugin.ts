import { isGeneratorObject } from 'node:util/types';
import { ReaError, UnreadableError } from '../kernel/index.js';

type Method = (...values: unknown[]) => unknown;

/** A copy of one contribution, whose methods name their plugin when they throw. */
export function blamingPlugin(plugin: string, member: Record<string, unknown>): Record<string, unknown> {
  const guard =
    (key: string, method: Method): Method =>
    (...values) => {
      const blame = (error: unknown): never => {
        const message = `The plugin "${plugin}" failed in ${key} of "${String(member.name)}": ${causeOf(error)}`;
        throw deliberate(error) ?? new ReaError('plugin_failed', message);
      };
      try {
        const result = method.apply(member, values);
        if (result instanceof Promise) return result.catch(blame);
        return isGeneratorObject(result) ? blamingEach(result, blame) : result;
      } catch (error) {
        return blame(error);
      }
    };
  return Object.fromEntries(
    keysOf(member).map((key) => {
      const value = member[key];
      return [key, typeof value === 'function' ? guard(key, value as Method) : value];
    }),
  );
}

/** What was thrown, and where. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const place = error.stack?.split('\n').find((line) => /^\s+at /.test(line) && !/node:|<anonymous>\)$/.test(line));
  return [error.message, place ?? []].flat().join('\n');
}

/** A contribution may be an instance of a class. */
function keysOf(member: object): string[] {
  const parent = Object.getPrototypeOf(member) as object | null;
  if (member === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(member), ...(parent ? keysOf(parent) : [])].filter(
    (key) => key !== 'constructor',
  );
}

function* blamingEach(values: Iterable<unknown>, blame: (error: unknown) => never): Iterable<unknown> {
  try {
    yield* values;
  } catch (error) {
    blame(error);
  }
}

/** The errors that the contracts allow. A plugin may have its own copy of rea, whose classes are not these. */
function deliberate(error: unknown): Error | undefined {
  if (error instanceof ReaError || error instanceof UnreadableError) return error;
  if (!(error instanceof Error) || !('code' in error) || typeof error.code !== 'string') return undefined;
  if (error.constructor.name === UnreadableError.name) return new UnreadableError(error.code, error.message);
  return 'exitStatus' in error ? new ReaError(error.code, error.message, Number(error.exitStatus)) : undefined;
}
