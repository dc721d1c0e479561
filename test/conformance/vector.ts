import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Check, ContentRule, Json, Limits } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { stringifyJson } from '../../src/toolkit/text/json-text.js';
import { databaseOf, zipOf } from '../formats/make-files.js';

export type FileSpec =
  | string
  | Buffer
  | { base64: string }
  | { json: Json }
  | { text: string; encoding: BufferEncoding }
  | { gzip: FileSpec }
  | { zip: FileSpecs }
  | { sqlite: string }
  | { path: string };
export type FileSpecs = Record<string, FileSpec>;

export type Expectation = 'pass' | 'fail' | 'undecided';

/** README.md describes each field. */
export interface Vector {
  name: string;
  files: FileSpecs;
  seed?: FileSpecs;
  demonstration?: FileSpecs;
  rules?: Record<string, ContentRule[]>;
  as_text?: string[];
  limits?: Partial<Limits>;
  checks?: (Check & { expect?: Expectation; reason?: string })[];
  views?: Record<string, Json>;
  contents?: Record<string, Json>;
}

const UTF8_NAMES = 0x800;

function bytesOf(spec: FileSpec): Buffer {
  if (typeof spec === 'string' || Buffer.isBuffer(spec)) return Buffer.from(spec);
  if ('base64' in spec) return Buffer.from(spec.base64, 'base64');
  if ('json' in spec) return Buffer.from(stringifyJson(spec.json));
  if ('text' in spec) return Buffer.from(spec.text, spec.encoding);
  if ('gzip' in spec) return gzipSync(bytesOf(spec.gzip));
  if ('zip' in spec)
    return zipOf(Object.entries(filesOf(spec.zip)).map(([name, data]) => ({ name, data, flags: UTF8_NAMES })));
  return 'sqlite' in spec ? databaseOf(spec.sqlite) : fs.readFileSync(path.join(PACKAGE_ROOT, spec.path));
}

export function filesOf(specs: FileSpecs = {}): Record<string, Buffer> {
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, bytesOf(spec)]));
}
