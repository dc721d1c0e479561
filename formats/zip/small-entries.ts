// Some applications keep a few numbers, such as a colour, in a binary entry. The raw view has only its hash.
import type { Entry } from '../../src/kernel/index.js';

const LARGEST = 65_536;
const KEPT_BYTES = 64;
const openings = new WeakMap<Entry, string>();

export function keepOpening(entry: Entry, bytes: Buffer): Entry {
  if (entry.shape === null && bytes.length <= LARGEST) openings.set(entry, bytes.toString('hex', 0, KEPT_BYTES));
  return entry;
}

/** The first bytes of a small binary entry, in hexadecimal. */
export function openingOf(entry: Entry): string | undefined {
  return openings.get(entry);
}
