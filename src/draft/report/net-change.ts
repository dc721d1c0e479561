import type { Json, JsonObject, ValueChange } from '../../kernel/index.js';
import type { SiftedFile } from '../raw/draft-raw.js';
import type { NetChange } from '../draft.js';
import { compactEnd } from './compact.js';
import { Cutter } from './cut-view.js';

/** A file's change as a draft shows it. Each list is cut like a view's, and `truncated` says when one was. */
export function netChange({ kind, difference, before, after, sifted }: SiftedFile): NetChange {
  if (kind === 'format') return { kind, before: before?.format ?? null, after: after?.format ?? null };
  if (kind !== difference?.kind) return { kind };
  const cutter = new Cutter();
  const lists =
    'changes' in difference
      ? valueLists([...sifted.edits, ...sifted.noise], cutter)
      : (cutter.cut(difference as unknown as Json) as JsonObject);
  return { kind, ...lists, truncated: cutter.didCut };
}

function valueLists(changes: readonly ValueChange[], cutter: Cutter): JsonObject {
  const listed = (kind: ValueChange['kind']): ValueChange[] =>
    cutter.first(changes.filter((change) => change.kind === kind));
  return {
    added: listed('added').map((change) => ({ pointer: change.pointer, value: compactEnd(change, 'after') })),
    removed: listed('removed').map((change) => ({ pointer: change.pointer, value: compactEnd(change, 'before') })),
    changed: listed('changed').map((change) => ({
      pointer: change.pointer,
      before: compactEnd(change, 'before'),
      after: compactEnd(change, 'after'),
    })),
  };
}
