import fs from 'node:fs';
import path from 'node:path';
import { isObject } from './shapes.js';

/** The file itself, or a package's entry. Node resolves an import only from the importing file's own place. */
export function moduleEntry(place: string): string {
  if (!fs.statSync(place).isDirectory()) return place;
  const manifest = path.join(place, 'package.json');
  const text = fs.existsSync(manifest) ? fs.readFileSync(manifest, 'utf8') : '{}';
  const { exports, main } = JSON.parse(text) as { exports?: unknown; main?: string };
  return path.join(place, exportedFile(exports) ?? main ?? 'index.js');
}

function exportedFile(exports: unknown): string | undefined {
  if (!isObject(exports)) return typeof exports === 'string' ? exports : undefined;
  return ['.', 'node', 'import', 'default', 'require'].map((key) => exportedFile(exports[key])).find(Boolean);
}
