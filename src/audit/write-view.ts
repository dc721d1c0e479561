import type { ReadSettings } from '../grade/documents/read-bytes.js';
import type { WriteRequest } from '../kernel/index.js';

/** The bytes of a file with a changed view. Undefined where its format can't be written. */
export async function writeView(
  settings: ReadSettings,
  request: Omit<WriteRequest, 'writeInner'>,
): Promise<Buffer | undefined> {
  const reader = settings.registry.all('formatReader').find((one) => one.accepts(request.name, request.bytes));
  return reader?.write?.({ ...request, writeInner: (inner) => writeView(settings, inner) });
}
