import type * as Zlib from 'node:zlib';
import type * as Yauzl from 'yauzl';
import { UnreadableError } from '../../src/kernel/index.js';
import { decodeAs } from '../../src/toolkit/text/encodings.js';
import { lazyLibrary } from '../../src/toolkit/libraries.js';
import { malformed } from '../../src/toolkit/read-failures.js';

const yauzl = lazyLibrary<typeof Yauzl>('yauzl');
const zlib = lazyLibrary<typeof Zlib>('node:zlib');

const STORED = 0;
const DEFLATED = 8;
const CP437_HIGH =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export interface PackedEntry {
  name: string;
  size: number;
  packedSize: number;
  /** Throws an `UnreadableError` when the entry is damaged, encrypted or packed by an unknown method. */
  unpack(): Promise<Buffer>;
}

/** The first `limit` entries of the central directory, and how many it holds. */
export async function listArchive(bytes: Buffer, limit: number): Promise<{ packed: PackedEntry[]; count: number }> {
  try {
    const archive = await yauzl().fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: false });
    const packed: PackedEntry[] = [];
    for await (const entry of archive.eachEntry()) {
      packed.push({
        name: decodeName(entry.fileNameRaw),
        size: entry.uncompressedSize,
        packedSize: entry.compressedSize,
        unpack: () => unpack(bytes, archive, entry),
      });
      if (packed.length >= limit) break;
    }
    return { packed, count: archive.entryCount };
  } catch (error) {
    throw malformed('zip', (error as Error).message);
  }
}

/** Many programs write UTF-8 names without the flag that says so, so the bytes decide. */
function decodeName(raw: Buffer): string {
  return (
    decodeAs('utf-8', raw) ??
    Array.from(raw, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : CP437_HIGH[byte - 0x80])).join('')
  );
}

async function unpack(bytes: Buffer, archive: Yauzl.ZipFile, entry: Yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableError('unsupported', 'it is encrypted');
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw new UnreadableError('unsupported', `it is packed by method ${entry.compressionMethod}, not by deflate`);
  }
  try {
    const { fileName, fileDataStart } = await archive.readLocalFileHeaderPromise(entry);
    if (!fileName.equals(entry.fileNameRaw)) throw new Error("the entry's header gives it another name");
    return verified(entry, bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize));
  } catch (error) {
    throw malformed('zip', (error as Error).message);
  }
}

/** yauzl's streams are slower than this, and never look at the checksum. */
function verified({ compressionMethod, uncompressedSize, crc32 }: Yauzl.Entry, packed: Buffer): Buffer {
  const room = uncompressedSize + 1;
  const data =
    compressionMethod === STORED
      ? packed
      : zlib().inflateRawSync(packed, { maxOutputLength: room, chunkSize: Math.max(room, 64) });
  if (data.length !== uncompressedSize) throw new Error('the entry is not of the size that the archive states');
  if (zlib().crc32(data) !== crc32) throw new Error("the entry's checksum is wrong");
  return data;
}
