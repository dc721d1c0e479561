import type * as Zlib from 'node:zlib';
import type { FormatReader } from '../../src/kernel/index.js';
import { startsWithBytes } from '../../src/toolkit/text/encodings.js';
import { lazyLibrary } from '../../src/toolkit/libraries.js';
import { malformed, pastLimit, refuseInside } from '../../src/toolkit/read-failures.js';

const zlib = lazyLibrary<typeof Zlib>('node:zlib');
const SIGNATURE = Buffer.from([0x1f, 0x8b]);

/** A gzip file reads as the document inside it. */
export const gzipReader: FormatReader = {
  name: 'gzip',
  wraps: true,
  accepts: (_name, bytes) => startsWithBytes(bytes, SIGNATURE),
  read(request) {
    refuseInside(request.within, ['zip', 'gzip'], 'a gzip file');
    const innerName = request.name.replace(/\.gz$/i, '').replace(/\.svgz$/i, '.svg');
    return request.readInner(innerName, unpack(request.bytes, request.limits.file_bytes));
  },
  async write(request) {
    const inner = await request.writeInner({ ...request, bytes: zlib().gunzipSync(request.bytes) });
    return inner && zlib().gzipSync(inner);
  },
};

function unpack(bytes: Buffer, limit: number): Buffer {
  try {
    return zlib().gunzipSync(bytes, { maxOutputLength: limit });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === 'ERR_BUFFER_TOO_LARGE' ? pastLimit('file_bytes', limit) : malformed('gzip', message);
  }
}
