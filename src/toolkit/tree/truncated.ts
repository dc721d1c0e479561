import type { Reading } from '../../kernel/index.js';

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
