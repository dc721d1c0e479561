// The rules that every kind follows for a file that is absent, has no view, or is of another format.
import type { Check, Documents, Pointer, Reading, ReadResult, Shape, Verdict } from '../../../kernel/index.js';
import { resolvePointer, type Resolution, type Unresolved } from '../../tree/pointers/index.js';
import { failed, undecided } from '../verdicts.js';

type Target = Pick<Check, 'file' | 'view'>;

/** Either the check is already settled by `verdict`, or it goes on with `reading`, which an absent file lacks. */
export type CheckedView<S extends Shape> =
  | { verdict: Verdict; reading?: undefined }
  | { verdict?: undefined; reading: Extract<Reading, { shape: S }> | undefined };

const SHAPE_NAMES: Record<Shape, string> = {
  lines: 'plain text',
  value: 'JSON',
  groups: 'a key file',
  tree: 'XML',
  tables: 'a database',
  entries: 'an archive',
};

/** The view that a check asks for: the raw one, or with `view: "content"` the content tree. */
export async function checkedView<S extends Shape = Shape>(
  check: Target,
  documents: Documents,
  shape?: S,
): Promise<CheckedView<S>> {
  const result = check.view === 'content' ? await documents.content(check.file) : await rawView(check, documents);
  if (!result) return { reading: undefined };
  if ('error' in result) return { verdict: undecided(`${check.file} could not be read: ${result.error.cause}`) };
  const reading: Reading = 'decoder' in result ? { format: result.decoder, shape: 'tree', view: result.view } : result;
  if (shape && reading.shape !== shape)
    return { verdict: failed(`wanted ${check.file} to be ${SHAPE_NAMES[shape]}, but it reads as ${reading.format}`) };
  return { reading: reading as Extract<Reading, { shape: S }> };
}

async function rawView(check: Target, documents: Documents): Promise<ReadResult | undefined> {
  return (await documents.read(check.file))?.result;
}

/** What a check's pointer names in its file. Each reason names the file. */
export async function resolveInFile(check: Target & { pointer: Pointer }, documents: Documents): Promise<Resolution> {
  const { verdict, reading } = await checkedView(check, documents);
  if (verdict) return { status: 'undecided', reason: verdict.reason };
  if (!reading) return { status: 'absent', reason: `${check.file} does not exist` };
  // A document that was saved broken may read as text, where every value would seem to have been removed.
  if (reading.shape === 'lines')
    return { status: 'failed', reason: `${check.file} reads as plain text, which has no values to point at` };
  const resolution = resolvePointer(reading, check.pointer);
  return resolution.status === 'found'
    ? resolution
    : { ...resolution, reason: `in ${check.file}, ${resolution.reason}` };
}

/** The verdict of a check that wanted something where its pointer found nothing. */
export function unresolvedVerdict(wanted: string, { status, reason }: Unresolved): Verdict {
  return (status === 'undecided' ? undecided : failed)(`wanted ${wanted}, but ${reason}`);
}
