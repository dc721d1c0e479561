import fs from 'node:fs';
import path from 'node:path';
import { isHomePath } from './home-paths.js';
import { ReaError } from '../kernel/index.js';
import { stringifyJson } from '../toolkit/text/json-text.js';

/** Files to write, by relative path. */
export type FileMap = Map<string, Buffer | string>;

export function jsonFile(value: unknown): string {
  return `${stringifyJson(value, 2)}\n`;
}

export function writeFiles(folder: string, files: FileMap): void {
  const made = new Set<string>();
  for (const [file, bytes] of files) {
    if (!isHomePath(file))
      throw new ReaError('bad_output_path', `An exporter gave the path "${file}", which leaves its folder.`);
    const target = path.join(folder, file);
    const parent = path.dirname(target);
    if (!made.has(parent)) fs.mkdirSync(parent, { recursive: true });
    made.add(parent);
    fs.writeFileSync(target, bytes);
  }
}

/** Those of `files` that `folder` lacks, or holds with other bytes. */
export function differingFiles(folder: string, files: FileMap): FileMap {
  return new Map(
    [...files].filter(([file, bytes]) => {
      const target = path.join(folder, file);
      const isFile = fs.existsSync(target) && fs.statSync(target).isFile();
      return !isFile || !fs.readFileSync(target).equals(typeof bytes === 'string' ? Buffer.from(bytes) : bytes);
    }),
  );
}
