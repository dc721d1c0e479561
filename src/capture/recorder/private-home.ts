import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isHomePath } from '../../storage/home-paths.js';
import { copyHome } from '../../desktop/copy-home.js';
import { pathUnder } from '../../desktop/home-scan.js';
import { Refusal } from '../../kernel/index.js';
import { relocateSettings } from '../relocated-settings.js';

/** `Documents/new.txt` names a file even before it exists; `Shopping List` and `1.5` may be anything. */
const LOOKS_LIKE_A_FILE = /^(?!-)[^\s:=$]+\/[^\s/]+\.[a-z][a-z0-9]*$/i;

/** The home that a capture's application runs in, and what the user's paths mean there. */
export class PrivateHome {
  readonly limitations: string[] = [];

  /** Fills `folder` with a copy of `from`. */
  constructor(
    private readonly folder: string,
    private readonly from: string | undefined,
  ) {
    for (const link of from === undefined ? [] : copyHome(from, folder))
      this.limitations.push(`The link ${link} leads out of the home or nowhere, so it was not copied.`);
    relocateSettings(folder);
  }

  /** A launch argument, with a path under the home spelt `~/PATH`. The folder of a new document is made. */
  argument(word: string): string {
    const [, option, value = word] = /^(--?[\w-]+=)(.+)$/.exec(word) ?? [];
    const file = this.explicitPath(value) ?? (option ? undefined : this.relativePath(word));
    if (file === undefined) {
      if (fs.existsSync(word) && fs.statSync(word).isFile())
        this.limitations.push(
          `${word} lies outside the home, so edits to it are not recorded. Put a document under --from.`,
        );
      return word;
    }
    fs.mkdirSync(path.dirname(path.join(this.folder, file)), { recursive: true });
    this.bringIn(value, file);
    // After `=` nothing expands a tilde, but the home is the working directory.
    return option ? option + file : `~/${file}`;
  }

  statePath(given: string): string {
    const file = this.explicitPath(given) ?? normalised(given.replace(/^~(?=\/|$)/, '.'));
    if (file !== undefined) return file;
    throw new Refusal(
      'bad_state_path',
      `--state-path ${given} is not under the home. Give its path from the home, such as Documents/todo.txt.`,
    );
  }

  /** By the time rea sees `~/todo.txt`, a shell has usually turned it into a path under the real home. */
  private explicitPath(word: string): string | undefined {
    const afterTilde = /^(?:~|\$HOME)\/(.*)$/s.exec(word)?.[1];
    if (afterTilde !== undefined) return normalised(afterTilde);
    const file = localPath(word);
    const homes = [this.from, path.isAbsolute(file) ? os.homedir() : undefined];
    const inside = homes.map((home) => home && home !== '/' && pathUnder(home, file)).find((found) => found);
    // With `--from .` every word would seem to lie under it.
    return inside && (path.isAbsolute(file) || fs.existsSync(file)) ? inside : undefined;
  }

  private relativePath(word: string): string | undefined {
    const file = normalised(word);
    const isFile = file && (fs.existsSync(path.join(this.folder, file)) || LOOKS_LIKE_A_FILE.test(file));
    return isFile ? file : undefined;
  }

  /** The application gets a copy of a file of the real home that it is asked to open. */
  private bringIn(word: string, file: string): void {
    const [original, copy] = [localPath(word), path.join(this.folder, file)];
    if (original !== path.join(os.homedir(), file) || this.from !== undefined || fs.existsSync(copy)) return;
    const status = fs.lstatSync(original, { throwIfNoEntry: false });
    if (status?.isFile()) fs.copyFileSync(original, copy);
    else if (status?.isDirectory()) copyHome(original, copy);
    else return;
    this.limitations.push(`The application worked on a copy of ${original}, which is itself unchanged.`);
  }
}

export function refuseBadSource(from: string): void {
  if (!fs.existsSync(from) || !fs.statSync(from).isDirectory())
    throw new Refusal('not_a_home', `--from ${from} is not a folder. Name the home folder to start from.`);
}

function localPath(word: string): string {
  return word.startsWith('file:///') ? fileURLToPath(word) : word;
}

function normalised(file: string): string | undefined {
  const normal = path.normalize(file).replace(/\/$/, '');
  return isHomePath(normal) ? normal : undefined;
}
