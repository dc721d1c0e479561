import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ReaError, type ReadFailure } from '../kernel/index.js';
import { DCONF_DATABASE } from '../toolkit/settings/dconf/database.js';

export { DCONF_DATABASE };

/** Values in GVariant text by full key, such as `{"/org/example/editor/wrap": "true"}`. */
export type DconfKeys = Record<string, string>;
export type DconfResult = { keys: DconfKeys } | { error: ReadFailure };

const TIME_LIMIT_MS = 60_000;

/** The keys that a database's bytes hold. It needs no D-Bus and reads no other database. */
export function readDconf(database: Buffer): DconfResult {
  return inScratchFolder((folder) => {
    const [copy, profile] = [path.join(folder, 'database'), path.join(folder, 'profile')];
    fs.writeFileSync(copy, database);
    fs.writeFileSync(profile, `file-db:${copy}\n`);
    const dump = runDconf(['dump', '/'], folder, { DCONF_PROFILE: profile });
    if ('code' in dump) return { error: dump };
    // dconf only warns of a damaged database, then prints no keys and succeeds.
    if (dump.stderr.includes(copy)) return { error: { code: 'dconf_damaged', cause: 'it is not a dconf database' } };
    return { keys: parseDump(dump.stdout) };
  });
}

/** Gives a home that no application is using a database of exactly these keys. */
export function loadDconf(home: string, keys: DconfKeys): void {
  const database = path.join(home, DCONF_DATABASE);
  fs.mkdirSync(path.dirname(database), { recursive: true });
  inScratchFolder((folder) => {
    fs.writeFileSync(path.join(folder, 'keys'), dconfKeyFile(keys));
    const compiled = runDconf(['compile', database, folder], folder);
    if ('code' in compiled) throw new ReaError(compiled.code, `Could not set the dconf keys: ${compiled.cause}.`);
  });
}

/** The keys in any of `folders`, each written as `/org/example/editor/`. */
export function dconfKeysUnder(keys: DconfKeys, folders: readonly string[]): DconfKeys {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => folders.some((folder) => key.startsWith(folder))));
}

/** The text that `dconf load /` and `dconf compile` read. */
export function dconfKeyFile(keys: DconfKeys): string {
  const groups = new Map<string, string>();
  for (const key of Object.keys(keys).sort()) {
    const group = path.posix.dirname(key).slice(1) || '/';
    groups.set(group, `${groups.get(group) ?? ''}${path.posix.basename(key)}=${keys[key]}\n`);
  }
  return [...groups].map(([group, lines]) => `[${group}]\n${lines}`).join('\n');
}

function parseDump(dump: string): DconfKeys {
  const keys: DconfKeys = {};
  let folder = '/';
  for (const line of dump.split('\n')) {
    const equals = line.indexOf('=');
    if (line.startsWith('[')) folder = line === '[/]' ? '/' : `/${line.slice(1, -1)}/`;
    else if (equals > 0) keys[folder + line.slice(0, equals)] = line.slice(equals + 1);
  }
  return keys;
}

function runDconf(
  words: string[],
  home: string,
  variables: NodeJS.ProcessEnv = {},
): { stdout: string; stderr: string } | ReadFailure {
  const command = process.env.REA_DCONF_COMMAND || 'dconf';
  const { error, status, signal, stdout, stderr } = spawnSync(command, words, {
    env: { PATH: process.env.PATH, HOME: home, LC_ALL: 'C.UTF-8', ...variables },
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: TIME_LIMIT_MS,
  });
  if (error && 'code' in error && error.code === 'ENOENT')
    return { code: 'dconf_missing', cause: `${command} was not found; install dconf-cli or set REA_DCONF_COMMAND` };
  if (error || status !== 0)
    return {
      code: 'dconf_failed',
      cause: `${command} failed: ${error?.message ?? (stderr.trim() || `it ended with ${signal ?? `status ${status}`}`)}`,
    };
  return { stdout, stderr };
}

function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-dconf-'));
  try {
    return work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
