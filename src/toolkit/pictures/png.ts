import type * as Zlib from 'node:zlib';
import type * as Pngjs from 'pngjs';
import { lazyLibrary } from '../libraries.js';
import { malformed } from '../read-failures.js';
import { PNG_SIGNATURE, pngChunks } from './png-chunks.js';
import { overWhite, refuseOversize, type Picture, type Raster, type Size } from './raster.js';

const pngjs = lazyLibrary<typeof Pngjs>('pngjs');
const zlib = lazyLibrary<typeof Zlib>('node:zlib');

const HEADER = { width: 16, height: 20, colourType: 25, interlace: 28, end: 33 };
const PALETTE = 3;
const MOST_BYTES_A_PIXEL = 8;

/** Undefined for another format. */
export function openPng(bytes: Buffer): Picture | undefined {
  if (bytes.toString('latin1', 0, PNG_SIGNATURE.length) !== PNG_SIGNATURE) return undefined;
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

/** pngjs throws on what follows `end`. */
function chunksOf(bytes: Buffer): { packed: Buffer; end: number } {
  const chunks = pngChunks(bytes);
  if (!chunks) throw malformed('PNG', 'it is cut short');
  const dataOf = (wanted: string): Buffer[] => chunks.filter(({ type }) => type === wanted).map(({ data }) => data);
  if (dataOf('IHDR').length > 1) throw malformed('PNG', 'it has two headers');
  return { packed: Buffer.concat(dataOf('IDAT')), end: chunks.at(-1)!.end };
}
