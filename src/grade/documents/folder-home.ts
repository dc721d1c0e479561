import fs from 'node:fs';
import path from 'node:path';
import type { Home, Limits, PathStatus, ReadFailure } from '../../kernel/index.js';
import { nameFromBytes, nameOnDisk } from './file-names.js';

/** A home on disk. Whatever an agent left there, reading it never blocks and never leaves the folder. */
export function folderHome(folder: string, limits: Limits): Home {
  const root = realPath(folder);
  return {
    list: (under) => filesAt(root, under).sort(),
    bytes: (file) => readInside(root, file, limits),
    status: (file) => statusAt(root, file),
  };
}

function realPath(file: string): string {
  return nameFromBytes(fs.realpathSync.native(nameOnDisk(file), 'buffer'));
}

/** A link is neither a folder nor a file with permissions of its own, and nothing behind one counts. */
function statusAt(root: string, relative: string): PathStatus | undefined {
  const full = path.join(root, relative);
  try {
    const status = fs.lstatSync(nameOnDisk(full));
    if (status.isSymbolicLink() || realPath(full) !== path.resolve(full)) return { isFolder: false };
    return { isFolder: status.isDirectory(), mode: status.mode & 0o777 };
  } catch {
    return undefined;
  }
}

function filesAt(root: string, relative: string): string[] {
  try {
    const full = nameOnDisk(path.join(root, relative));
    const status = fs.lstatSync(full, { throwIfNoEntry: false });
    if (!status?.isDirectory()) return status ? [relative] : [];
    return fs.readdirSync(full, { withFileTypes: true, encoding: 'buffer' }).flatMap((entry) => {
      const inner = path.posix.join(relative, nameFromBytes(entry.name));
      return entry.isDirectory() ? filesAt(root, inner) : [inner];
    });
  } catch {
    return [];
  }
}

function readInside(root: string, file: string, limits: Limits): Buffer | ReadFailure | undefined {
  try {
    // Most homes hold no reply, and an exception for each costs more than asking.
    const own = fs.lstatSync(nameOnDisk(path.join(root, file)), { throwIfNoEntry: false });
    if (!own) return undefined;
    const real = realPath(path.join(root, file));
    if (!real.startsWith(path.join(root, path.sep)))
      return { code: 'outside_home', cause: 'it is a link that leads out of the home' };
    const status = own.isSymbolicLink() ? fs.statSync(nameOnDisk(real)) : own;
    if (!status.isFile())
      return {
        code: 'not_a_file',
        cause: `it is ${status.isDirectory() ? 'a folder' : 'a pipe, a socket or a device'}`,
      };
    if (status.size > limits.file_bytes)
      return { code: 'too_large', cause: `it is larger than the limit file_bytes (${limits.file_bytes})` };
    return fs.readFileSync(nameOnDisk(real));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR' ? undefined : { code: 'not_readable', cause: message };
  }
}
