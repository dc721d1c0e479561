// Settings name the home that they were saved in. An application that is started in a copy would write its backups there.
import fs from 'node:fs';
import path from 'node:path';
import { scanHome } from '../desktop/home-scan.js';
import type { Host } from './capture.js';
import { STAND_IN } from './host-traces.js';

const LARGEST_SETTINGS = 1 << 20;

export function relocated(text: string, home: string, from: string = STAND_IN.home): string {
  return text.replace(new RegExp(`(?<![\\w-])${from.replace(/[^\w/-]/g, '\\$&')}(?![\\w-])`, 'g'), () => home);
}

/** Points the hidden text files of `folder` from the recorded home, or /home/user, to `home`. Returns what undoes it. */
export function relocateSettings(folder: string, recorded?: Host | null, home = folder): () => void {
  const homes = [recorded?.home ?? '', STAND_IN.home].filter((one) => one.length > 1);
  const moved = [...scanHome(folder).files.keys()]
    .filter((file) => file.startsWith('.'))
    .map((file) => path.join(folder, file))
    .filter(isSmall)
    .flatMap((file) => {
      const bytes = fs.readFileSync(file);
      const from = homes.find((one) => bytes.includes(one));
      return from === undefined ? [] : { file, from };
    });
  for (const { file, from } of moved) relocateFile(file, home, from);
  return () => {
    for (const { file, from } of moved) if (isSmall(file)) relocateFile(file, from, home);
  };
}

function isSmall(file: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size <= LARGEST_SETTINGS;
}

/** Latin-1 maps each byte to one character, so the rest of the file keeps its bytes in any encoding. */
export function relocateFile(file: string, home: string, from: string = STAND_IN.home): void {
  const bytewise = (text: string | Buffer): string => Buffer.from(text).toString('latin1');
  rewriteFile(file, (bytes) =>
    bytes.includes(0) ? bytes : Buffer.from(relocated(bytewise(bytes), bytewise(home), bytewise(from)), 'latin1'),
  );
}

export function rewriteFile(file: string, change: (bytes: Buffer) => Buffer): void {
  const bytes = fs.readFileSync(file);
  const changed = change(bytes);
  if (changed.equals(bytes)) return;
  const fresh = `${file}.rea-${process.pid}`;
  fs.writeFileSync(fresh, changed, { mode: fs.statSync(file).mode, flag: 'wx' });
  fs.renameSync(fresh, file);
}
