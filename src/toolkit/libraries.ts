import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Loads a CommonJS library on first use, so that a command pays only for the formats that turn up. */
export function lazyLibrary<Library>(name: string): () => Library {
  let library: Library | undefined;
  return () => (library ??= require(name) as Library);
}
