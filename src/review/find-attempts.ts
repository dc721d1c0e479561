import fs from 'node:fs';
import path from 'node:path';
import { taskOf, type Bundle } from '../bundle/open-bundle.js';
import { Refusal } from '../kernel/index.js';

const isFolder = (folder: string): boolean => fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isKeptRun = (folder: string): boolean =>
  fs.existsSync(path.join(folder, 'results.json')) && isFolder(path.join(folder, 'home'));

/** The homes in `folders`, each of which is a home, a kept run, or a folder with kept runs at any depth. */
export function homesIn(folders: readonly string[], bundle: Bundle): string[] {
  const [task, keptRunsIn] = [taskOf(bundle).name, keptRunFinder(bundle)];
  return folders.flatMap((folder) => {
    const runs = keptRunsIn(folder);
    if (runs.length === 0) return folder;
    const own = runs.filter((run) => run === folder || (notedTask(run) ?? task) === task);
    if (own.length === 0)
      throw new Refusal('home_not_found', `${folder} holds kept runs, but none of the task ${task}.`);
    return own.map((run) => path.join(run, 'home'));
  });
}

/** Finds the kept runs, of any task, that a folder is or holds. A home holds none. */
export function keptRunFinder(bundle: Bundle): (folder: string) => string[] {
  const { seed, end } = bundle.recording.checkpoints;
  const tops = [...new Set(Object.keys({ ...seed.files, ...end.files }).map((file) => file.split('/')[0]!))];
  // An attempt may leave what looks like a kept run in its home, and that must not be graded in its place.
  const isHome = (folder: string): boolean =>
    tops.some((name) => fs.existsSync(path.join(folder, name))) || keptRunOf(folder) !== undefined;
  return (folder) => {
    if (!isFolder(folder))
      throw new Refusal(
        'home_not_found',
        `${folder} is not a folder. Give the home folder that an attempt saved, or a folder of kept runs.`,
      );
    if (isHome(folder)) return [];
    return isKeptRun(folder) ? [folder] : runsIn(folder);
  };
}

/** A link may lead in a circle, so it is followed for one level only. */
function runsIn(folder: string): string[] {
  return foldersIn(folder).flatMap((one) => {
    if (isKeptRun(one)) return one;
    return fs.lstatSync(one).isSymbolicLink() ? foldersIn(one).filter(isKeptRun) : runsIn(one);
  });
}

/** An attempt may have left a folder that can't be listed. */
function foldersIn(folder: string): string[] {
  try {
    const names = fs.readdirSync(folder).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    return names.map((name) => path.join(folder, name)).filter(isFolder);
  } catch {
    return [];
  }
}

/** The task that a runner's verifier noted. */
function notedTask(run: string): string | undefined {
  try {
    const { task } = JSON.parse(fs.readFileSync(path.join(run, 'results.json'), 'utf8')) as { task?: unknown };
    return typeof task === 'string' ? task : undefined;
  } catch {
    return undefined;
  }
}

/** The kept run that a home is part of, if it is. */
export function keptRunOf(home: string): string | undefined {
  const run = path.dirname(path.resolve(home));
  return path.basename(path.resolve(home)) === 'home' && isKeptRun(run) ? run : undefined;
}
