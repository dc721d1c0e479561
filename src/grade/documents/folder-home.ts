import fs from 'node:fs';
import path from 'node:path';
import type { Home, Limits, PathStatus, ReadFailure } from '../../kernel/index.js';

/** A home on disk. Whatever an agent left there, reading it never blocks and never leaves the folder. */
export function folderHome(folder: string, limits: Limits): Home {
  const root = fs.realpathSync.native(folder);
  return {
    list: (under) => filesAt(root, under).sort(),
    bytes: (file) => readInside(root, file, limits),
    status: (file) => statusAt(root, file),
  };
}

/** A link is neither a folder nor a file with permissions of its own, and nothing behind one counts. */
function statusAt(root: string, relative: string): PathStatus | undefined {
  const full = path.join(root, relative);
  try {
    const status = fs.lstatSync(full);
    if (status.isSymbolicLink() || fs.realpathSync.native(full) !== path.resolve(full)) return { isFolder: false };
    return { isFolder: status.isDirectory(), mode: status.mode & 0o777 };
  } catch {
    return undefined;
  }
}

function filesAt(root: string, relative: string): string[] {
  try {
    const status = fs.lstatSync(path.join(root, relative), { throwIfNoEntry: false });
    if (!status?.isDirectory()) return status ? [relative] : [];
    return fs.readdirSync(path.join(root, relative), { withFileTypes: true }).flatMap((entry) => {
      const inner = path.posix.join(relative, entry.name);
      return entry.isDirectory() ? filesAt(root, inner) : [inner];
    });
  } catch {
    return [];
  }
}

function readInside(root: string, file: string, limits: Limits): Buffer | ReadFailure | undefined {
  try {
    // Most homes hold no reply, and an exception for each costs more than asking.
    if (!fs.lstatSync(path.join(root, file), { throwIfNoEntry: false })) return undefined;
    const real = fs.realpathSync.native(path.join(root, file));
    if (!real.startsWith(path.join(root, path.sep)))
      return { code: 'outside_home', cause: 'it is a link that leads out of the home' };
    const status = fs.statSync(real);
    if (!status.isFile())
      return {
        code: 'not_a_file',
        cause: `it is ${status.isDirectory() ? 'a folder' : 'a pipe, a socket or a device'}`,
      };
    if (status.size > limits.file_bytes)
      return { code: 'too_large', cause: `it is larger than the limit file_bytes (${limits.file_bytes})` };
    return fs.readFileSync(real);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? undefined : { code: 'not_readable', cause: message };
  }
}
