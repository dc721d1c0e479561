import fs from 'node:fs';

const PACKAGE_ROOT = new URL('.', import.meta.resolve('rea/package.json'));

/** Contents by relative path. */
export type Files = [string, Buffer | string][];

/** Files that are the same in every export, by their path from the package's root. Each keeps only its name. */
export function packagedFiles(paths: string[]): Files {
  return paths.map((file) => [file.slice(file.lastIndexOf('/') + 1), fs.readFileSync(new URL(file, PACKAGE_ROOT))]);
}

export function filesUnder(folder: string, files: Iterable<Files[number]>): Files {
  return [...files].map(([path, content]) => [`${folder}/${path}`, content]);
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function asLines(lines: string[]): string {
  return `${lines.join('\n')}\n`;
}
