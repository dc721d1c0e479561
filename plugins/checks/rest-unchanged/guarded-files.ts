import type { Baselines, Documents } from '../../../src/kernel/index.js';
import type { Exception } from '../../../src/toolkit/meaning/members/exception.js';
import { extensionOf, isSideFile } from '../../../src/toolkit/side-files.js';

type Guard = { file: string; except?: Exception[] };

/** The guard's own file, or the documents under its folder. Of an attempt's new files, only those of a kind found there count. */
export function guardedFiles(
  { file, except = [] }: Guard,
  { seed, demonstration }: Baselines,
  attempt?: Documents,
): string[] {
  const inside = (documents: Documents | undefined): string[] =>
    (documents?.list(file) ?? []).filter((path) => path !== file).map((path) => path.slice(file.length + 1));
  const known = new Set([...inside(seed), ...inside(demonstration)]);
  if (known.size === 0) return [file];
  const kinds = new Set([...known].map(extensionOf));
  const freed = new Set(except.filter(({ pointer }) => pointer === undefined).map((exception) => exception.file));
  return [...new Set([...known, ...inside(attempt).filter((path) => kinds.has(extensionOf(path)))])]
    .filter((path) => !isSideFile(path, known))
    .map((path) => `${file}/${path}`)
    .filter((path) => !freed.has(path));
}
