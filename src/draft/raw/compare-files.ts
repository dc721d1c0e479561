import type { ChangedFile, DiffContext, Difference, Json, ReadResult, Registry, Shape } from '../../kernel/index.js';
import { jsonEqual } from '../../toolkit/tree/json-values.js';
import { isTruncated } from '../../toolkit/tree/truncated.js';
import type { ChangeKind } from '../draft.js';

export interface ComparedFile extends ChangedFile {
  kind: ChangeKind;
}

/** How a file with other bytes differs. Undefined for a database whose rows and schema are the same. */
export function compareFile(
  registry: Registry,
  path: string,
  before?: ReadResult,
  after?: ReadResult,
  mostChanges?: number,
): ComparedFile | undefined {
  const file = { path, before, after };
  if (!before || !after)
    return { ...file, kind: before ? 'deleted' : 'created', difference: compareEnds(registry, before, after) };
  if (isUnreadable(before) || isUnreadable(after)) return { ...file, kind: 'unreadable' };
  if (before.shape !== after.shape) {
    // An empty file reads as text, though it is also how a new database starts.
    const difference =
      before.shape === 'lines' && before.view.line_count === 0 ? compareEnds(registry, undefined, after) : undefined;
    return { ...file, kind: 'format', difference };
  }
  const difference = compareEnds(registry, before, after, mostChanges);
  if (difference && (!isEmpty(difference) || isReordered(file))) return { ...file, kind: difference.kind, difference };
  const hasSameSchema = jsonEqual(before.shape && before.schema, after.shape && after.schema);
  return difference?.kind === 'rows' && hasSameSchema && !isCut(file) ? undefined : { ...file, kind: 'content' };
}

/** Whether a view holds only part of the file, at either end. */
export function isCut({ before, after }: ChangedFile): boolean {
  return [before, after].some((end) => end?.shape !== undefined && isTruncated(end));
}

export function isEmpty(difference: Difference): boolean {
  if (difference.kind === 'rows') return difference.tables.length === 0;
  if (difference.kind !== 'lines') return difference.changes.length === 0;
  return difference.added.length + difference.removed.length + difference.line_counts.length === 0;
}

function isReordered({ before, after }: ChangedFile): boolean {
  return (
    before?.shape === 'lines' &&
    after?.shape === 'lines' &&
    before.view.lines.some((line, n) => line !== after.view.lines[n])
  );
}

function isUnreadable(end: ReadResult): boolean {
  return !end.shape && end.error.code !== 'binary';
}

function compareEnds(
  registry: Registry,
  before?: ReadResult,
  after?: ReadResult,
  mostChanges?: number,
): Difference | undefined {
  const shape = (after ?? before)?.shape;
  const viewOf = (end?: ReadResult): Json | undefined => (end?.shape ? end.view : undefined);
  return shape && compareViews(registry, shape, viewOf(before), viewOf(after), { pointer: '', mostChanges });
}

function compareViews(
  registry: Registry,
  shape: Shape,
  before: Json | undefined,
  after: Json | undefined,
  at: Pick<DiffContext, 'pointer' | 'entry' | 'mostChanges'>,
): Difference | undefined {
  const rule = registry.all('diffRule').find((one) => one.shape === shape);
  return rule?.compare(before, after, {
    ...at,
    strategies: registry.all('selectorStrategy'),
    compareEntry: (inner, was, is, entry) => compareViews(registry, inner, was, is, { ...at, ...entry }),
  });
}
