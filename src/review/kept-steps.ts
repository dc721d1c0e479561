import fs from 'node:fs';
import path from 'node:path';
import { keptRunOf } from './find-attempts.js';

/** The end of a run says most about its verdict, and each picture weighs about 100 kB. */
const LAST_PICTURES = 8;

export interface KeptStep {
  said: string;
  screenshot?: Buffer;
}

/** The trajectory of the kept run that `home` is part of. A line that was cut short is left out. */
export function keptSteps(home: string, withPictures: boolean): KeptStep[] {
  const run = keptRunOf(home);
  const file = run && path.join(run, 'trajectory.jsonl');
  if (!file || !fs.existsSync(file)) return [];
  const entries = fs.readFileSync(file, 'utf8').split('\n').flatMap(parsed);
  return entries.map(({ step, time, seconds, action, screenshot, ...rest }, index) => {
    const isShown =
      withPictures && index >= entries.length - LAST_PICTURES && /^steps\/\d+\.png$/.test(String(screenshot));
    const picture = path.join(run, String(screenshot));
    const details = Object.entries(rest).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
    return {
      said: [`${Number(seconds).toFixed(1)} s: ${String(action)}`, ...details].join(', '),
      ...(isShown &&
        fs.lstatSync(picture, { throwIfNoEntry: false })?.isFile() && { screenshot: fs.readFileSync(picture) }),
    };
  });
}

function parsed(line: string): Record<string, unknown>[] {
  try {
    return [{ ...(JSON.parse(line) as object) }];
  } catch {
    return [];
  }
}
