import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ReaError } from '../kernel/index.js';

const TIME_LIMIT_MS = 60_000;

/** The Debian package of each program that rea itself starts. */
const PACKAGES = {
  'dbus-daemon': 'dbus-daemon',
  import: 'imagemagick',
  openbox: 'openbox',
  pdftoppm: 'poppler-utils',
  xprop: 'x11-utils',
  Xvfb: 'xvfb',
  xwininfo: 'x11-utils',
};
export type Tool = keyof typeof PACKAGES;

/** The absolute path that a shell would run for `command`. */
export function findProgram(command: string): string | undefined {
  const folders = command.includes('/') ? ['.'] : (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.resolve(folder, command)).find(isExecutableFile);
}

function isExecutableFile(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

export function missingProgram(commands: readonly string[], packages: readonly string[]): ReaError {
  const remedy =
    packages.length > 0
      ? `Run: sudo apt install ${[...new Set(packages)].join(' ')}`
      : 'Check the spelling, or install the package that provides it.';
  return new ReaError('missing_program', `Could not find ${commands.join(', ')} on this machine. ${remedy}`);
}

export function requireTools(tools: readonly Tool[]): void {
  const missing = tools.filter((tool) => !findProgram(tool));
  const packages = missing.map((tool) => PACKAGES[tool]);
  if (missing.length > 0) throw missingProgram(missing, packages);
}

/** What a short-lived program printed, or undefined if it failed. */
export function outputOf(command: string, words: string[], env = process.env): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(command, words, { env: { ...env, LC_ALL: 'C' }, timeout: TIME_LIMIT_MS }, (error, stdout) =>
      resolve(error ? undefined : stdout),
    );
  });
}

/** A command line that a person can paste into a shell. */
export function shellLine(words: readonly string[]): string {
  return words
    .map((word) => (/^(~\/)?[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
