// A saved home spells itself /home/user. An application that is started in a copy would write its backups there.
import fs from 'node:fs';
import path from 'node:path';
import { scanHome } from '../desktop/home-scan.js';
import { HostTraces, STAND_IN } from './host-traces.js';

const LARGEST_SETTINGS = 1 << 20;

export function relocated(text: string, home: string): string {
  return text.replace(new RegExp(`${STAND_IN.home}(?![\\w-])`, 'g'), () => home);
}

/** Points the hidden text files of `home` at it. Returns what points them back. */
export function relocateSettings(home: string): () => void {
  const isSmall = (file: string): boolean => {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    return stats !== undefined && stats.isFile() && stats.size <= LARGEST_SETTINGS;
  };
  const files = [...scanHome(home).files.keys()]
    .filter((file) => file.startsWith('.'))
    .map((file) => path.join(home, file))
    .filter((file) => isSmall(file) && fs.readFileSync(file).includes(STAND_IN.home));
  for (const file of files) relocateFile(file, home);
  const traces = new HostTraces({ ...STAND_IN, home });
  return () => files.filter(isSmall).forEach((file) => rewriteFile(file, (bytes) => traces.scrub(bytes)));
}

export function relocateFile(file: string, home: string): void {
  rewriteFile(file, (bytes) =>
    bytes.includes(0) ? bytes : Buffer.from(relocated(bytes.toString('latin1'), home), 'latin1'),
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
