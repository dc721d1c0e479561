import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';

const isFolder = (folder: string): boolean => fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? false;
const isKeptRun = (folder: string): boolean =>
  fs.existsSync(path.join(folder, 'results.json')) && isFolder(path.join(folder, 'home'));

/** The homes in `folders`, each of which is a home, a kept run, a folder of kept runs, or what a runner kept of a whole set. */
export function homesIn(folders: readonly string[], task: string): string[] {
  return folders.flatMap((folder) => {
    if (!isFolder(folder))
      throw new Refusal(
        'home_not_found',
        `${folder} is not a folder. Give the home that an attempt saved, or a folder of kept runs.`,
      );
    if (isKeptRun(folder)) return [path.join(folder, 'home')];
    const deeper = foldersIn(folder).flatMap(runsIn);
    const runs = [...runsIn(folder), ...deeper.filter((run) => taskOf(run) !== undefined)];
    const own = runs.filter((run) => (taskOf(run) ?? task) === task);
    if (runs.length > 0 && own.length === 0)
      throw new Refusal('home_not_found', `${folder} holds kept runs, but none of the task ${task}.`);
    return runs.length > 0 ? own.map((run) => path.join(run, 'home')) : [folder];
  });
}

/** `rea run` and `REA_KEEP` name them `run-…`, and Harbor keeps one in each trial's `verifier`. */
function runsIn(folder: string): string[] {
  return foldersIn(folder).filter((one) => /^(run-|verifier$)/.test(path.basename(one)) && isKeptRun(one));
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
function taskOf(run: string): string | undefined {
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
