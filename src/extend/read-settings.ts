import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type * as Ini from 'ini';
import { DEFAULT_LIMITS, Refusal, type Limits } from '../kernel/index.js';
import { lazyLibrary } from '../toolkit/libraries.js';
import { suggestName } from '../toolkit/text/nearest-name.js';
import type { Reference } from './locate.js';

const ini = lazyLibrary<typeof Ini>('ini');

const SETTINGS_FILE = '.rearc';
const KEYS = ['profiles', 'plugins', 'lexicons', 'limits'];
/** Without its brackets, `ini` would silently keep only the last of a repeated key. */
const LIST_KEY = /^[ \t]*(profile|plugin|lexicon)s?(?:\[\])?[ \t]*=/gm;

/** What the `.rearc` files say. Earlier profiles and plugins win. */
export interface Settings {
  profiles: Reference[];
  plugins: Reference[];
  lexicons: Reference[];
  limits: Partial<Limits>;
  /** What was ignored, and why. */
  warnings: string[];
}

/** Reads the project's `.rearc`, which is the nearest at or above `folder`, and then the user's. */
export function readSettings(folder: string = process.cwd(), home: string = os.homedir()): Settings {
  const userFile = path.isAbsolute(home) ? realFile(path.join(home, SETTINGS_FILE)) : undefined;
  const projectFolder = nearestWithSettings(path.resolve(folder));
  const projectFile = projectFolder && path.join(projectFolder, SETTINGS_FILE);
  const user = readFile(userFile && path.join(home, SETTINGS_FILE));
  const project = readFile(projectFile && realFile(projectFile) !== userFile ? projectFile : undefined);
  return {
    profiles: [...project.profiles, ...user.profiles],
    plugins: user.plugins,
    lexicons: [...project.lexicons, ...user.lexicons],
    limits: { ...user.limits, ...project.limits },
    warnings: project.plugins.map(
      ({ name, namedBy }) =>
        `${namedBy} names the plugin "${name}", but a project's ${SETTINGS_FILE} never loads code. If you trust it, give --plugin, or name it in ~/${SETTINGS_FILE}.`,
    ),
  };
}

function realFile(file: string): string | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? fs.realpathSync(file) : undefined;
}

function nearestWithSettings(folder: string): string | undefined {
  if (realFile(path.join(folder, SETTINGS_FILE))) return folder;
  return path.dirname(folder) === folder ? undefined : nearestWithSettings(path.dirname(folder));
}

function readFile(file: string | undefined): Omit<Settings, 'warnings'> {
  if (!file) return { profiles: [], plugins: [], lexicons: [], limits: {} };
  const text = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  const given: Record<string, unknown> = ini().parse(text.replace(LIST_KEY, '$1s[]='));
  const unknown = Object.keys(given).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) {
    const advice = Object.hasOwn(DEFAULT_LIMITS, unknown) ? 'Put it under [limits].' : suggestName(unknown, KEYS);
    throw refused(file, `there is no setting "${unknown}". ${advice}`);
  }
  return {
    profiles: references(file, 'profiles', given.profiles),
    plugins: references(file, 'plugins', given.plugins),
    lexicons: references(file, 'lexicons', given.lexicons),
    limits: limitsIn(file, given.limits),
  };
}

function references(file: string, key: string, names: unknown = []): Reference[] {
  if (!Array.isArray(names) || !names.every((name) => typeof name === 'string' && name !== ''))
    throw refused(file, `write each of "${key}" on a line of its own, as "${key}[] = PATH".`);
  return (names as string[]).map((name) => ({
    name: name.startsWith('~/') ? path.join(os.homedir(), name.slice(2)) : name,
    from: path.dirname(file),
    namedBy: file,
  }));
}

function limitsIn(file: string, section: unknown = {}): Partial<Limits> {
  if (typeof section !== 'object' || section === null) throw refused(file, 'write "limits" as the section [limits].');
  const limits = Object.entries(section).map(([name, text]: [string, unknown]) => {
    if (KEYS.includes(name)) throw refused(file, `"${name}" stands under [limits]. Move it above that line.`);
    if (!Object.hasOwn(DEFAULT_LIMITS, name))
      throw refused(file, `there is no limit "${name}". ${suggestName(name, Object.keys(DEFAULT_LIMITS))}`);
    if (typeof text !== 'string' || !/^[1-9][0-9]{0,14}$/.test(text))
      throw refused(file, `the limit "${name}" should be a whole number above 0, but it is ${JSON.stringify(text)}.`);
    return [name, Number(text)] as const;
  });
  return Object.fromEntries(limits);
}

function refused(file: string, mistake: string): Refusal {
  return new Refusal('invalid_settings', `${file} is refused: ${mistake}`);
}
