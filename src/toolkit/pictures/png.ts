import type * as Zlib from 'node:zlib';
import type * as Pngjs from 'pngjs';
import { lazyLibrary } from '../libraries.js';
import { malformed } from '../read-failures.js';
import { overWhite, refuseOversize, type Picture, type Raster, type Size } from './raster.js';

const pngjs = lazyLibrary<typeof Pngjs>('pngjs');
const zlib = lazyLibrary<typeof Zlib>('node:zlib');

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER = { width: 16, height: 20, colourType: 25, interlace: 28, end: 33 };
const PALETTE = 3;
const CHUNK_FRAME = 12;
const MOST_BYTES_A_PIXEL = 8;

/** Undefined for another format. */
export function openPng(bytes: Buffer): Picture | undefined {
  if (bytes.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) return undefined;
  if (bytes.length < HEADER.end || bytes.toString('latin1', 12, 16) !== 'IHDR')
    throw malformed('PNG', 'it has no header');
  const size = { width: bytes.readUInt32BE(HEADER.width), height: bytes.readUInt32BE(HEADER.height) };
  refuseOversize(size);
  return { format: 'PNG', ...size, indexed: bytes[HEADER.colourType] === PALETTE, pixels: () => decode(bytes, size) };
}

function decode(bytes: Buffer, { width, height }: Size): Raster {
  const { packed, end } = chunksOf(bytes);
  try {
    // pngjs unpacks an interlaced picture with no bound, and fills a short one with whatever its buffer held.
    const most = (width * MOST_BYTES_A_PIXEL + 16) * (height + 8);
    const unpacked = zlib().inflateSync(packed, { maxOutputLength: most }).length;
    if (unpacked < leastBytes(bytes, { width, height })) throw new Error('its pixels are cut short');
    return overWhite({ width, height, data: pngjs().PNG.sync.read(bytes.subarray(0, end)).data });
  } catch (error) {
    throw malformed('PNG', (error as Error).message);
  }
}

function leastBytes(bytes: Buffer, { width, height }: Size): number {
  const channels = [1, 0, 3, 1, 2, 0, 4][bytes[HEADER.colourType]!] ?? 0;
  const row = (width * channels * bytes[HEADER.colourType - 1]!) / 8;
  return (bytes[HEADER.interlace] ? row : Math.ceil(row) + 1) * height;
}

/** Viewers ignore what follows the last chunk, where pngjs throws. */
function chunksOf(bytes: Buffer): { packed: Buffer; end: number } {
  const parts: Buffer[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_FRAME <= bytes.length;) {
    const [type, end] = [bytes.toString('latin1', at + 4, at + 8), at + CHUNK_FRAME + bytes.readUInt32BE(at)];
    if (type === 'IHDR' && at !== SIGNATURE.length) throw malformed('PNG', 'it has two headers');
    if (type === 'IDAT') parts.push(bytes.subarray(at + 8, end - 4));
    if (type === 'IEND') return { packed: Buffer.concat(parts), end };
    at = end;
  }
  throw malformed('PNG', 'it is cut short');
}
