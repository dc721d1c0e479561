import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const STAGING = /^\.rea-partial-([0-9]+)-/;

/** Refuses unless `folder` is absent or empty. */
export function refuseOccupied(folder: string): void {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })) return;
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() && fs.readdirSync(folder).length === 0) return;
  throw new Refusal(
    'output_exists',
    `${folder} already exists and is not an empty folder. rea overwrites nothing: name a new folder, or remove that one.`,
  );
}

/** Fills a hidden folder beside `folder`, then renames it, so that the output is whole or absent however this ends. */
export async function writeWholeFolder<Result>(
  folder: string,
  fill: (staging: string) => Result | Promise<Result>,
): Promise<Result> {
  refuseOccupied(folder);
  const target = fs.existsSync(folder) ? fs.realpathSync(folder) : path.resolve(folder);
  return withStaging(path.dirname(target), async (staging) => {
    const result = await fill(staging);
    refuseOccupied(folder);
    fs.renameSync(staging, target);
    return result;
  });
}

/** Lends an empty hidden folder in `parent`, and removes what is left of it afterwards or on Ctrl+C. */
export async function withStaging<Result>(
  parent: string,
  work: (staging: string) => Result | Promise<Result>,
): Promise<Result> {
  fs.mkdirSync(parent, { recursive: true });
  removeAbandoned(parent);
  let staging: string | undefined;
  const cleanUp = (): void => {
    if (staging) fs.rmSync(staging, { recursive: true, force: true });
    for (const signal of SIGNALS) process.off(signal, interrupted);
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    cleanUp();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupted);
  try {
    staging = fs.mkdtempSync(path.join(parent, `.rea-partial-${process.pid}-`));
    const filled = path.join(staging, 'output');
    fs.mkdirSync(filled);
    return await work(filled);
  } finally {
    cleanUp();
  }
}

/** A process that was killed outright could not remove its staging folder. */
function removeAbandoned(parent: string): void {
  for (const name of fs.readdirSync(parent)) {
    const owner = STAGING.exec(name)?.[1];
    if (!owner || fs.existsSync(`/proc/${owner}`)) continue;
    const folder = path.join(parent, name);
    const isOurs = fs.lstatSync(folder, { throwIfNoEntry: false })?.uid === process.getuid?.();
    if (isOurs) fs.rmSync(folder, { recursive: true, force: true });
  }
}
