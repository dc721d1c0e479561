import fs from 'node:fs';
import path from 'node:path';

/** What a home holds, by paths relative to it. No link is followed. */
export interface HomeScan {
  /** Each file with a stamp that changes whenever the file is written or replaced. */
  files: Map<string, string>;
  folders: string[];
  links: string[];
}

export function scanHome(home: string): HomeScan {
  const scan: HomeScan = { files: new Map(), folders: [], links: [] };
  const visit = (relative: string): void => {
    const absolute = path.join(home, relative);
    try {
      const status = fs.lstatSync(absolute);
      if (status.isFile()) scan.files.set(relative, `${status.ino} ${status.size} ${status.mtimeMs}`);
      if (status.isSymbolicLink()) scan.links.push(relative);
      if (!status.isDirectory()) return;
      if (relative !== '') scan.folders.push(relative);
      for (const name of fs.readdirSync(absolute).sort()) visit(path.join(relative, name));
    } catch {
      // A running application removes files while they are being listed.
    }
  };
  visit('');
  return scan;
}

/** The files that were created, written or deleted between two scans. */
export function changedFiles(before: HomeScan, after: HomeScan): string[] {
  const paths = new Set([...before.files.keys(), ...after.files.keys()]);
  return [...paths].filter((file) => before.files.get(file) !== after.files.get(file));
}

/** The path of `file` relative to `folder`, or undefined when it lies outside. */
export function pathUnder(folder: string, file: string): string | undefined {
  const relative = path.relative(folder, file);
  return relative === '..' || relative.startsWith('../') ? undefined : relative;
}

/** Where a link ends up, relative to the home, or undefined when that is outside it or nowhere. */
export function linkTarget(home: string, link: string): string | undefined {
  const file = path.join(home, link);
  return fs.existsSync(file) ? pathUnder(home, fs.realpathSync(file)) : undefined;
}
