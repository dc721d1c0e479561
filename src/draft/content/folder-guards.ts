import type { Check } from '../../kernel/index.js';
import type { Exception } from '../../toolkit/meaning/members/exception.js';
import { isAtOrUnder } from '../../grade/documents/memory-home.js';
import { isSideFile } from '../../toolkit/side-files.js';
import type { States } from './draft-file.js';

/** Guards for the documents that the edit left alone: one for each owned folder, or for each document in a hidden one. */
export function folderGuards(states: States, drafted: string[]): Check[] {
  const { ownedPaths, documents, seed } = states;
  const holdsDocuments = (owned: string): boolean => documents.some((path) => isAtOrUnder(owned, path));
  const isFolderOfDocuments = (owned: string): boolean => !owned.startsWith('.') && !documents.includes(owned);
  const folders = ownedPaths.filter((owned) => holdsDocuments(owned) && isFolderOfDocuments(owned));
  const listed = new Set(seed.list(''));
  const alone = documents.filter(
    (path) => listed.has(path) && !drafted.includes(path) && !folders.some((folder) => isAtOrUnder(folder, path)),
  );
  const guards = [
    ...folders.map((folder) => ({ file: folder, except: exceptionsIn(folder, states, drafted) })),
    ...alone.map((file) => ({ file, except: [] })),
  ];
  return guards.map(({ file, except }) => ({
    kind: 'rest_unchanged',
    file,
    guard: true,
    ...(except.length && { except }),
  }));
}

function exceptionsIn(
  folder: string,
  { seed, demonstration, also, resaved, documents }: States,
  drafted: string[],
): Exception[] {
  const saves = [demonstration, ...also, ...resaved];
  const paths = new Set([seed, ...saves].flatMap((state) => state.list(folder)));
  return [...paths].sort().flatMap((file) => {
    if (drafted.includes(file)) return [{ file, reason: 'it has checks of its own' }];
    const isWritten =
      !documents.includes(file) &&
      !isSideFile(file, paths) &&
      saves.some((save) => save.digest(file) !== seed.digest(file));
    return isWritten ? [{ file, reason: 'the application writes it beside the documents' }] : [];
  });
}
