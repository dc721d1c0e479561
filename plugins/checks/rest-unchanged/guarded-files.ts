import type { Baselines, Documents } from '../../../src/kernel/index.js';
import type { Exception } from '../../../src/toolkit/meaning/members/exception.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { extensionOf, isSideFile } from '../../../src/toolkit/side-files.js';

type Guard = { file: string; except?: Exception[] };

/** What the seed and the demonstration hold in a folder. */
interface Recorded {
  seed: Documents;
  /** From that folder. */
  names: Set<string>;
  kinds: Set<string>;
  /** From the home, without side files. */
  documents: string[];
}

const recordedFolders = new WeakMap<Documents, Map<string, Recorded>>();

/** The guard's own file, or the documents under its folder. Of an attempt's new files, only those of a kind found there count. */
export function guardedFiles({ file, except = [] }: Guard, baselines: Baselines, attempt?: Documents): string[] {
  const { names, kinds, documents } = recordedIn(file, baselines);
  if (names.size === 0) return [file];
  const added = (attempt ? namesIn(file, attempt) : [])
    .filter((name) => !names.has(name) && kinds.has(extensionOf(name)) && !isSideFile(name, names))
    .map((name) => `${file}/${name}`);
  const freed = new Set(except.filter(({ pointer }) => pointer === undefined).map((exception) => exception.file));
  return documents.concat(added).filter((path) => !freed.has(path));
}

function recordedIn(folder: string, { seed, demonstration }: Baselines): Recorded {
  const folders = remembered(recordedFolders, demonstration, () => new Map<string, Recorded>());
  if (folders.get(folder)?.seed !== seed) folders.delete(folder);
  return remembered(folders, folder, () => {
    const names = new Set([...namesIn(folder, seed), ...namesIn(folder, demonstration)]);
    const documents = [...names].filter((name) => !isSideFile(name, names)).map((name) => `${folder}/${name}`);
    return { seed, names, kinds: new Set([...names].map(extensionOf)), documents };
  });
}

function namesIn(folder: string, state: Documents): string[] {
  return state
    .list(folder)
    .filter((path) => path !== folder)
    .map((path) => path.slice(folder.length + 1));
}
