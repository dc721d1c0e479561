// In the bundled evaluator this module stands in for toolkit/libraries.ts.
import { createRequire, isBuiltin } from 'node:module';
import { compileFunction } from 'node:vm';
import { brotliDecompressSync } from 'node:zlib';
import { UnreadableError } from '../../kernel/index.js';
import { remembered } from '../../toolkit/remembering.js';

const carried = new Map<string, string>();
const loaded = new Map<string, unknown>();

export function unpack(packed: string): string {
  return brotliDecompressSync(Buffer.from(packed, 'base64')).toString();
}

export function carryLibraries(libraries: Record<string, string>): void {
  for (const [name, packed] of Object.entries(libraries)) carried.set(name, packed);
}

function load(name: string): unknown {
  return remembered(loaded, name, () => {
    const packed = carried.get(name);
    if (isBuiltin(name)) return createRequire('/')(name) as unknown;
    if (!packed) throw new UnreadableError('unsupported', `reading it takes ${name}, which this task does not carry`);
    const module = { exports: {} };
    const run = compileFunction(unpack(packed), ['module', 'exports', 'require']) as (...values: unknown[]) => void;
    run(module, module.exports, load);
    return module.exports;
  });
}

export function lazyLibrary<Library>(name: string): () => Library {
  let library: Library | undefined;
  return () => (library ??= load(name) as Library);
}
