// libpng's versions write the same picture's chunks in different orders, so its file's hash differs between systems.
import { createHash } from 'node:crypto';
import type { Entry } from '../../src/kernel/index.js';
import { pngChunks } from '../../src/toolkit/pictures/png-chunks.js';

const LARGEST = 16 * 2 ** 20;
const hashes = new WeakMap<Entry, string>();

export function keepPictureHash(entry: Entry, bytes: Buffer): Entry {
  const chunks = bytes.length <= LARGEST && pngChunks(bytes);
  if (!chunks) return entry;
  const hash = createHash('sha256');
  for (const { type, data } of chunks.sort((a, b) => Number(a.type > b.type) - Number(a.type < b.type)))
    hash.update(`${type}${data.length}:`).update(data);
  hashes.set(entry, hash.digest('hex'));
  return entry;
}

/** For a PNG, a hash that does not depend on the order of its kinds of chunk. */
export function pictureHashOf(entry: Entry): string | undefined {
  return hashes.get(entry);
}
