import { matchesAnyWildcard } from './text/wildcards.js';

const SIDE_FILES = [
  '*~',
  '~$*',
  '#*#',
  '*.bak',
  '*.swp',
  '*.tmp',
  '*.lock',
  '*.lck',
  '*.old',
  '*-shm',
  '*-wal',
  '*-journal',
  '*autosave*',
  '*.fcbak',
];

export function extensionOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return name.includes('.') ? name.slice(name.lastIndexOf('.')) : '';
}

/**
 * A lock, backup or autosave, which applications leave and remove as they please: a hidden name, a known ending, or the
 * name of one of the `documents` with something after it. `path` is relative to the folder in question.
 */
export function isSideFile(path: string, documents: ReadonlySet<string>): boolean {
  const start = path.lastIndexOf('/') + 1;
  if (/(?:^|\/)\./.test(path) || matchesAnyWildcard(SIDE_FILES, path.slice(start).toLowerCase())) return true;
  const firstDot = path.indexOf('.', start);
  for (let end = path.length - 1; firstDot >= 0 && end > firstDot; end--)
    if (!/[A-Za-z]/.test(path.charAt(end)) && documents.has(path.slice(0, end))) return true;
  return false;
}
