// A dconf database is one hash table. Each item has a piece of a key, its parent's number, and perhaps a value.
import { malformed } from '../../read-failures.js';
import { printVariant } from './variant.js';

/** Where a home keeps its dconf database. */
export const DCONF_DATABASE = '.config/dconf/user';

const ITEM = { bytes: 24, parent: 4, key: 8, keySize: 12, type: 14, value: 16 };
const [ROOT_POINTER, NO_PARENT, VALUE] = [16, 0xffffffff, 0x76];
const BLOOM_WORDS = (1 << 27) - 1;
const MAX_KEY = 1024;

export function isDconfDatabase(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 8) === 'GVariant';
}

/** Each key's value as `dconf dump` prints it. Throws an `UnreadableError` for a damaged database. */
export function readDconfDatabase(bytes: Buffer): Record<string, string> {
  try {
    return Object.fromEntries(entriesOf(bytes));
  } catch (error) {
    throw error instanceof RangeError ? malformed('as a dconf database', 'it is damaged') : error;
  }
}

function entriesOf(bytes: Buffer): [string, string][] {
  const slice = (start: number, end: number): Buffer => {
    if (start > end || end > bytes.length) throw new RangeError();
    return bytes.subarray(start, end);
  };
  const pointed = (owner: Buffer, at: number): Buffer => slice(owner.readUInt32LE(at), owner.readUInt32LE(at + 4));
  const table = pointed(bytes, ROOT_POINTER);
  const items = table.subarray(8 + 4 * (table.readUInt32LE(0) & BLOOM_WORDS) + 4 * table.readUInt32LE(4));
  const keyOf = (item: number): string => {
    let key = '';
    for (let next = item, steps = 0; next !== NO_PARENT; steps++) {
      const at = next * ITEM.bytes;
      const start = items.readUInt32LE(at + ITEM.key);
      key = slice(start, start + items.readUInt16LE(at + ITEM.keySize)).toString() + key;
      if (steps + key.length > MAX_KEY) throw new RangeError();
      next = items.readUInt32LE(at + ITEM.parent);
    }
    return key;
  };
  const entries: [string, string][] = [];
  let unread = bytes.length;
  for (let at = 0; at + ITEM.bytes <= items.length; at += ITEM.bytes) {
    if (items[at + ITEM.type] !== VALUE) continue;
    const value = pointed(items, at + ITEM.value);
    // Values never share bytes, so a small file can't hold much.
    if ((unread -= value.length) < 0) throw new RangeError();
    entries.push([keyOf(at / ITEM.bytes), printVariant(value)]);
  }
  return entries;
}
