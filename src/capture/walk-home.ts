import fs from 'node:fs';
import path from 'node:path';
import type { ReadFailure } from '../kernel/index.js';

export interface HomeListing {
  /** `file` is the path under the home, and `source` where its bytes are. */
  files: { file: string; source: string; mode: number }[];
  emptyFolders: string[];
  skipped: [string, ReadFailure][];
}

/** Lists a home in a fixed order. A link counts only when it leads to a file inside the home. */
export function walkHome(home: string): HomeListing {
  const root = fs.realpathSync.native(home);
  const listing: HomeListing = { files: [], emptyFolders: [], skipped: [] };
  const skip = (file: string, code: string, cause: string): void => void listing.skipped.push([file, { code, cause }]);

  function visitFolder(folder: string): void {
    const names = fs.readdirSync(path.join(root, folder)).sort();
    if (names.length === 0 && folder !== '') listing.emptyFolders.push(folder);
    for (const name of names) {
      const file = path.posix.join(folder, name);
      try {
        visit(file);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        // What vanished or leads nowhere is absent, but a name that is not UTF-8 only seems so.
        if (code !== 'ENOENT') skip(file, 'not_readable', message);
        else if (name.includes('\uFFFD')) skip(file, 'not_readable', 'its name is not UTF-8');
      }
    }
  }

  function visit(file: string): void {
    if (fs.lstatSync(path.join(root, file)).isDirectory()) return visitFolder(file);
    const source = fs.realpathSync.native(path.join(root, file));
    if (!source.startsWith(path.join(root, path.sep)))
      return skip(file, 'outside_home', 'it is a link that leads out of the home');
    const status = fs.statSync(source);
    if (status.isFile()) listing.files.push({ file, source, mode: status.mode });
    else
      skip(file, 'not_a_file', `it is ${status.isDirectory() ? 'a link to a folder' : 'a pipe, a socket or a device'}`);
  }

  visitFolder('');
  return listing;
}
