import { UnreadableError, type Environment, type ReadFailure, type ReadResult } from '../../kernel/index.js';
import { memoryBudget } from '../../toolkit/memory-budget.js';

export type ReadSettings = Pick<Environment, 'registry' | 'limits'>;

/** Reads bytes with the first reader that accepts them. A file that can't be read is a result, never an exception. */
export async function readBytes(
  settings: ReadSettings,
  name: string,
  bytes: Buffer,
  companions: Record<string, Buffer> = {},
  within: string[] = [],
  spend = memoryBudget(settings.limits),
): Promise<ReadResult> {
  const reader = settings.registry.all('formatReader').find((candidate) => candidate.accepts(name, bytes));
  if (!reader)
    return {
      format: 'binary',
      error: { code: 'binary', cause: 'it is in no format that rea reads, and holds bytes that text does not' },
    };
  const readInner = (innerName: string, inner: Buffer): Promise<ReadResult> =>
    readBytes(settings, innerName, inner, {}, [...within, reader.name], spend);
  try {
    return await reader.read({ name, bytes, limits: settings.limits, companions, within, readInner, spend });
  } catch (error) {
    return { format: reader.name, error: asReadFailure(error) };
  }
}

/** Anything but an `UnreadableError` is a fault in the reader, and must not pass for a verdict. */
export function asReadFailure(error: unknown): ReadFailure {
  if (error instanceof UnreadableError) return { code: error.code, cause: error.message };
  throw error;
}
