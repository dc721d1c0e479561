import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';

/** A profile, a plugin or a lexicon, as someone named it. */
export interface Reference {
  /** A path, or the name of an installed npm package. */
  name: string;
  /** The folder that it is looked for from. */
  from: string;
  /** The flag or the file that named it. */
  namedBy: string;
}

const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*(?:\/|$)/;

/** The file or folder meant: the path if it exists, or else a package installed for `from` or beside rea. */
export function locate(what: 'plugin' | 'profile' | 'lexicon', { name, from, namedBy }: Reference): string {
  const packageFolders = [path.join(from, '_'), import.meta.url].flatMap((base) =>
    PACKAGE_NAME.test(name) ? (createRequire(base).resolve.paths('_') ?? []) : [],
  );
  const found = [from, ...packageFolders]
    .map((folder) => path.resolve(folder, name))
    .find((candidate) => name !== '' && fs.existsSync(candidate));
  if (found) return found;
  throw new Refusal(
    `${what}_not_found`,
    `${namedBy} names the ${what} "${name}", which is neither a path from ${from} nor an installed package. Correct the path, or install it with npm.`,
  );
}
