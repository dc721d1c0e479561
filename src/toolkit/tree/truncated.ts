import type { Document, Limits, Reading, ReadResult, TreeView } from '../../kernel/index.js';
import { remembered } from '../remembering.js';

/** A cell is written as up to so many XML elements, and the limit `elements` is there for what is kept. */
const STREAMED_PER_ELEMENT = 4;

const readers = new WeakMap<TreeView, (elements: number) => TreeView>();

/** Whether the view, or any view inside it, holds only part of the file. */
export function isTruncated(reading: Pick<Reading, 'shape' | 'view'>): boolean {
  const { shape, view } = reading as Reading;
  if (shape === 'lines' || shape === 'tree') return view.truncated;
  if (shape === 'tables') return Object.values(view.tables).some((table) => table.truncated);
  if (shape !== 'entries') return false;
  return (
    view.truncated || view.entries.some((entry) => entry.shape && isTruncated({ shape: entry.shape, view: entry.view }))
  );
}

/** Says how to read a truncated tree again, up to another number of elements. */
export function offerMore(view: TreeView, read: (elements: number) => TreeView): void {
  const known = new Map<number, TreeView>();
  readers.set(view, (elements) => remembered(known, elements, () => read(elements)));
}

/** For a decoder that streams: with each large tree that was truncated read further. May throw an `UnreadableError`. */
export function readFurther(document: Document, limits: Limits): Document {
  return { ...document, result: readUpTo(STREAMED_PER_ELEMENT * limits.elements, document.result) };
}

function readUpTo(elements: number, result: ReadResult): ReadResult {
  const further = (view: TreeView): TreeView => readers.get(view)?.(elements) ?? view;
  if (result.shape === 'tree') return { ...result, view: further(result.view) };
  if (result.shape !== 'entries') return result;
  const entries = result.view.entries.map((entry) =>
    entry.shape === 'tree' && isTruncated(entry as Reading)
      ? { ...entry, view: further(entry.view as TreeView) }
      : entry,
  );
  return { ...result, view: { ...result.view, entries } };
}
