import fs from 'node:fs';
import path from 'node:path';
import { linkTarget, scanHome } from './home-scan.js';

const OWNER_READS_AND_WRITES = 0o600;

/**
 * Copies a home, pointing its inner links at the copy. Returns the links that lead out of it, which are left out:
 * an application would write through them.
 */
export function copyHome(source: string, copy: string): string[] {
  const home = fs.realpathSync(source);
  const { files, folders, links } = scanHome(home);
  for (const folder of ['', ...folders]) fs.mkdirSync(path.join(copy, folder), { recursive: true });
  for (const file of files.keys()) {
    const [from, to] = [path.join(home, file), path.join(copy, file)];
    fs.copyFileSync(from, to);
    fs.chmodSync(to, fs.statSync(to).mode | OWNER_READS_AND_WRITES);
  }
  const leftOut: string[] = [];
  for (const link of links) {
    const target = linkTarget(home, link);
    const file = path.join(copy, link);
    if (target === undefined) leftOut.push(link);
    else fs.symlinkSync(path.relative(path.dirname(file), path.join(copy, target)) || '.', file);
  }
  return leftOut;
}

/** Writes those of `files` that the home lacks. */
export function addMissingFiles(home: string, files: Record<string, string>): void {
  for (const [relative, text] of Object.entries(files)) {
    const file = path.join(home, relative);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (!fs.existsSync(file)) fs.writeFileSync(file, text);
  }
}
