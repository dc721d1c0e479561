import type * as Zlib from 'node:zlib';
import { lazyLibrary } from '../libraries.js';

const zlib = lazyLibrary<typeof Zlib>('node:zlib');

const [OPENING, CLOSING] = ['stream', 'endstream'];

/** The bytes of a PDF and of its deflated streams, or Infinity as soon as they pass `most`. PDF.js has no such bound. */
export function unpackedSize(bytes: Buffer, most: number): number {
  let size = bytes.length;
  for (let at = bytes.indexOf(OPENING); at >= 0 && size <= most; at = bytes.indexOf(OPENING, at + OPENING.length)) {
    if (bytes.toString('latin1', at - 3, at + OPENING.length) === CLOSING) continue;
    const start = at + OPENING.length + (bytes[at + OPENING.length] === 0x0d ? 2 : 1);
    size += inflatedSize(bytes.subarray(start), most - size);
  }
  return size > most ? Infinity : size;
}

/** A stream may be deflated twice over. One that is not deflated adds nothing. */
function inflatedSize(packed: Buffer, most: number): number {
  if (packed.length < 2 || (packed[0]! & 0xf) !== 8 || packed.readUInt16BE() % 31 !== 0) return 0;
  if (most < 1) return Infinity;
  try {
    const options = { maxOutputLength: most, finishFlush: zlib().constants.Z_SYNC_FLUSH };
    const unpacked = zlib().inflateRawSync(packed.subarray(2), options);
    return unpacked.length + inflatedSize(unpacked, most - unpacked.length);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? Infinity : 0;
  }
}
