import type * as Zlib from 'node:zlib';
import { UnreadableError } from '../../../kernel/index.js';
import { lazyLibrary } from '../../libraries.js';
import { MAX_PIXELS } from '../raster.js';
import { damaged, type Cursor } from './cursor.js';
import { PROPERTY, type Drawable, type XcfImage } from './structure.js';

const zlib = lazyLibrary<typeof Zlib>('node:zlib');

const TILE_SIDE = 64;
const [UNCOMPRESSED, RUN_LENGTH, ZLIB] = [0, 1, 2];
const MOST_BYTES_A_PIXEL = 32;

export interface Pixels {
  /** Bytes a pixel. */
  depth: number;
  /** By rows from the top left. */
  data: Buffer;
}

export function pixelsOf(image: XcfImage, { width, height, hierarchy: start }: Drawable): Pixels {
  const hierarchy = start.copy();
  const [stated, depth] = [[hierarchy.number(), hierarchy.number()], hierarchy.number()];
  if (stated[0] !== width || stated[1] !== height || depth < 1 || depth > MOST_BYTES_A_PIXEL)
    throw damaged("a layer's pixels do not fit it");
  if (width * height * depth > 4 * MAX_PIXELS)
    throw new UnreadableError('too_large', `a layer unpacks to more than the limit of ${4 * MAX_PIXELS} bytes`);
  const level = hierarchy.at(hierarchy.pointer());
  level.take(8);
  const compression = image.properties.get(PROPERTY.compression)?.[0] ?? UNCOMPRESSED;
  const data = Buffer.alloc(width * height * depth);
  for (let top = 0; top < height; top += TILE_SIDE) {
    for (let left = 0; left < width; left += TILE_SIDE) {
      const pointer = level.pointer();
      if (pointer === 0 && top + left === 0) return { depth, data };
      const [row, rows] = [Math.min(TILE_SIDE, width - left) * depth, Math.min(TILE_SIDE, height - top)];
      const tile = unpack(level, pointer, compression, row * rows, depth);
      for (let y = 0; y < rows; y++) tile.copy(data, ((top + y) * width + left) * depth, y * row, (y + 1) * row);
    }
  }
  return { depth, data };
}

function unpack(level: Cursor, pointer: number, compression: number, size: number, depth: number): Buffer {
  if (compression === UNCOMPRESSED) return level.at(pointer).take(size);
  const packed = level.bytes.subarray(pointer, pointer + 2 * size + 64);
  if (compression === RUN_LENGTH) return fromRuns(packed, size, depth);
  if (compression !== ZLIB) throw damaged('its compression is unknown');
  try {
    const tile = zlib().inflateSync(packed, { maxOutputLength: size });
    if (tile.length === size) return tile;
  } catch {
    // zlib's words would say no more than those below.
  }
  throw damaged('a tile is damaged');
}

/** Each byte of a pixel has runs of its own. A first byte under 128 repeats one value; 127 and 128 announce a long run. */
function fromRuns(packed: Buffer, size: number, depth: number): Buffer {
  const tile = Buffer.alloc(size);
  let from = 0;
  for (let plane = 0; plane < depth; plane++) {
    for (let to = plane; to < size;) {
      const code = packed[from++] ?? 0;
      const isLong = code === 127 || code === 128;
      const length = isLong ? 256 * (packed[from++] ?? 0) + (packed[from++] ?? 0) : code < 128 ? code + 1 : 256 - code;
      const end = to + length * depth;
      if (length === 0 || end >= size + depth) throw damaged('a tile is damaged');
      if (code < 128) for (const value = packed[from++] ?? 0; to < end; to += depth) tile[to] = value;
      else for (; to < end; to += depth) tile[to] = packed[from++] ?? 0;
      if (from > packed.length) throw damaged('it is cut short');
    }
  }
  return tile;
}
