import {
  UnreadableError,
  type Entry,
  type FormatReader,
  type ReadRequest,
  type ReadResult,
} from '../../src/kernel/index.js';
import { startsWithBytes } from '../../src/toolkit/text/encodings.js';
import { sha256 } from '../../src/toolkit/hashes.js';
import { pastLimit, refuseInside } from '../../src/toolkit/read-failures.js';
import { listArchive, type PackedEntry } from './archive.js';
import { keepPictureHash } from './picture-entries.js';
import { keepOpening } from './small-entries.js';
import { writeArchive } from './write-archive.js';

const SIGNATURES = [Buffer.from('PK\x03\x04'), Buffer.from('PK\x05\x06')];
const MAX_ENTRIES = 20_000;
const VALUES_PER_ENTRY = 10;
const WIDE_BYTES_PER_VALUE = 25;
/** The first byte of a character past U+FFFF, or how XML and JSON spell one. */
const WIDE_CHARACTER = /[\xf0-\xf4]|&#x?0*[1-9a-fA-F][0-9a-fA-F]{4}|\\u[dD][89abAB]/;
const WIDE_OPENINGS = [0xf0, 0xf1, 0xf2, 0xf3, 0xf4, '&#', '\\u'];
const LEAST_WIDE_TEXT = 1 << 20;

export const zipReader: FormatReader = {
  name: 'zip',
  accepts: (_name, bytes) => SIGNATURES.some((signature) => startsWithBytes(bytes, signature)),
  async read(request) {
    const { bytes, limits, within } = request;
    refuseInside(within, ['zip'], 'an archive');
    const { packed, count } = await listArchive(bytes, Math.min(limits.elements, MAX_ENTRIES));
    const total = packed
      .filter(({ size }) => size <= limits.file_bytes)
      .reduce((sum, { size, packedSize }) => sum + Math.max(size, packedSize), 0);
    if (total > limits.archive_bytes) throw pastLimit('archive_bytes', limits.archive_bytes);
    const entries: Entry[] = [];
    for (const entry of sortedByName(packed)) entries.push(await readEntry(entry, request));
    return { format: 'zip', shape: 'entries', view: { entries, entry_count: count, truncated: count > packed.length } };
  },
  write: writeArchive,
};

/** By code point, so that the order in which a program packed them changes no view. */
function sortedByName(packed: PackedEntry[]): PackedEntry[] {
  const keyed = packed.map((entry) => ({ entry, key: Buffer.from(entry.name) }));
  return keyed.sort((one, other) => one.key.compare(other.key)).map(({ entry }) => entry);
}

async function readEntry(packed: PackedEntry, request: ReadRequest): Promise<Entry> {
  const { file_bytes } = request.limits;
  let hash: string | null = null;
  try {
    if (packed.size > file_bytes) throw pastLimit('file_bytes', file_bytes);
    const bytes = await packed.unpack();
    hash = sha256(bytes);
    request.spend(VALUES_PER_ENTRY + (isWideText(bytes) ? Math.floor(bytes.length / WIDE_BYTES_PER_VALUE) : 0));
    const entry = entryOf(packed, hash, await request.readInner(packed.name, bytes));
    return keepPictureHash(keepOpening(entry, bytes), bytes);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return entryOf(packed, hash, { format: 'unknown', error: { code: error.code, cause: error.message } });
  }
}

/** One emoji makes Python hold each character of a text in four bytes, so such a text counts against the budget. */
function isWideText(bytes: Buffer): boolean {
  if (bytes.length < LEAST_WIDE_TEXT || bytes.includes(0)) return false;
  return WIDE_OPENINGS.some((opening) => bytes.includes(opening)) && WIDE_CHARACTER.test(bytes.toString('latin1'));
}

function entryOf({ name, size }: PackedEntry, hash: string | null, result: ReadResult): Entry {
  const listed = { name, size, sha256: hash, format: result.format };
  return result.shape
    ? { ...listed, shape: result.shape, view: result.view, view_error: null }
    : { ...listed, shape: null, view: null, view_error: result.error };
}
