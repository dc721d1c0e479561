import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';

const isFolder = (folder: string): boolean => fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isKeptRun = (folder: string): boolean =>
  fs.existsSync(path.join(folder, 'results.json')) && isFolder(path.join(folder, 'home'));

/** The homes in `folders`, each of which is a home, a kept run, or a folder of kept runs. */
export function homesIn(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => {
    if (!isFolder(folder))
      throw new Refusal(
        'home_not_found',
        `${folder} is not a folder. Give the home that an attempt saved, or a folder of kept runs.`,
      );
    if (isKeptRun(folder)) return [path.join(folder, 'home')];
    const runs = fs
      .readdirSync(folder)
      .filter(
        (name) => name.startsWith('run-') && isFolder(path.join(folder, name)) && isKeptRun(path.join(folder, name)),
      )
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return runs.length > 0 ? runs.map((name) => path.join(folder, name, 'home')) : [folder];
  });
}

/** The kept run that a home is part of, if it is. */
export function keptRunOf(home: string): string | undefined {
  const run = path.dirname(path.resolve(home));
  return path.basename(path.resolve(home)) === 'home' && isKeptRun(run) ? run : undefined;
}
