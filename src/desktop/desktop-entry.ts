import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';

export interface DesktopEntry {
  name: string | undefined;
  /** The program and its arguments. */
  command: string[];
  windowClass: string | undefined;
}

const ESCAPES: Record<string, string> = { s: ' ', n: '\n', t: '\t', r: '\r', '\\': '\\' };

/** Reads a launcher by its id (`org.example.Editor`) or its path. `files` go where its command takes files. */
export function readDesktopEntry(id: string, files: readonly string[]): DesktopEntry {
  const file = entryFile(id);
  const group = /^\[Desktop Entry\]\s*$([^]*?)(?=^\[|$(?![^]))/m.exec(fs.readFileSync(file, 'utf8'))?.[1] ?? '';
  const value = (key: string): string | undefined =>
    new RegExp(`^${key} *= *(.+)$`, 'm')
      .exec(group)?.[1]
      ?.replace(/\\([sntr\\])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
  const words = splitCommand(value('Exec') ?? '');
  if (words.length === 0)
    throw new Refusal('bad_desktop_entry', `${file} has no Exec line. Name the program with --executable.`);
  return { name: value('Name'), command: withFiles(words, files), windowClass: value('StartupWMClass') };
}

/** The installed launcher whose id is or ends in `name`, or else one that starts a program of that name, as `name-3` is too. */
export function findDesktopEntry(name: string): string | undefined {
  const files = entryFolders()
    .flatMap((folder) => (fs.existsSync(folder) ? fs.readdirSync(folder).map((file) => path.join(folder, file)) : []))
    .filter((file) => file.endsWith('.desktop') && fs.existsSync(file));
  const programOf = (file: string): string => /^Exec *= *"?([^\s"]+)/m.exec(fs.readFileSync(file, 'utf8'))?.[1] ?? '';
  const bearsName = (file: string): boolean =>
    `.${path.basename(file)}`.toLowerCase().endsWith(`.${name.toLowerCase()}.desktop`) && programOf(file) !== '';
  const starting = (spell: (program: string) => string): string | undefined =>
    files.find((file) => spell(path.basename(programOf(file))) === name);
  return files.find(bearsName) ?? starting(String) ?? starting((program) => program.replace(/-[0-9.]+$/, ''));
}

function entryFolders(): string[] {
  return [
    process.env.XDG_DATA_HOME || path.join(os.homedir(), '.local/share'),
    ...(process.env.XDG_DATA_DIRS || '/usr/local/share:/usr/share').split(':'),
  ].map((folder) => path.join(folder, 'applications'));
}

function entryFile(id: string): string {
  const name = id.endsWith('.desktop') ? id : `${id}.desktop`;
  const folders = entryFolders();
  const candidates = id.includes('/') ? [id] : folders.map((folder) => path.join(folder, name));
  const found = candidates.find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
  if (found) return found;
  const alike = folders
    .flatMap((folder) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []))
    .filter((entry) => entry.toLowerCase().includes(path.basename(name, '.desktop').toLowerCase()));
  const remedy = alike.length > 0 ? `Did you mean ${alike.join(' or ')}?` : 'Install it, or use --executable.';
  throw new Refusal('unknown_desktop_entry', `No desktop entry is named "${id}". ${remedy}`);
}

function splitCommand(line: string): string[] {
  return (line.match(/(?:"(?:\\.|[^"\\])*"|[^\s"])+/g) ?? []).map((word) =>
    word.replace(/"((?:\\.|[^"\\])*)"/g, (_, quoted: string) => quoted.replace(/\\(.)/g, '$1')),
  );
}

function withFiles(words: string[], files: readonly string[]): string[] {
  const takesFiles = (word: string): boolean => /^%[fFuU]$/.test(word);
  const expanded = words.flatMap((word) => {
    if (takesFiles(word)) return files;
    return /^%[a-zA-Z]$/.test(word) ? [] : word.replace(/%(.)/g, (_, code) => (code === '%' ? '%' : ''));
  });
  return words.some(takesFiles) ? expanded : [...expanded, ...files];
}
