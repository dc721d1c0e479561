// A camera stores a photo as its sensor saw it, with a number from 1 to 8 that says how to turn it.
import type { Raster, Size } from './raster.js';

const UPRIGHT = 1;
const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

export function exifOrientation(segment: Buffer | undefined): number {
  if (segment?.toString('latin1', 0, 4) !== 'Exif' || segment.length < 16) return UPRIGHT;
  const tiff = new DataView(segment.buffer, segment.byteOffset + 6, segment.length - 6);
  const isLittle = tiff.getUint8(0) === 0x49;
  const first = tiff.getUint32(4, isLittle) + 2;
  if (first > tiff.byteLength) return UPRIGHT;
  const end = Math.min(tiff.byteLength, first + ENTRY_BYTES * tiff.getUint16(first - 2, isLittle));
  for (let at = first; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    const value = tiff.getUint16(at + 8, isLittle);
    if (tiff.getUint16(at, isLittle) === ORIENTATION_TAG && value >= 1 && value <= 8) return value;
  }
  return UPRIGHT;
}

export function orientedSize({ width, height }: Size, orientation: number): Size {
  return orientation > 4 ? { width: height, height: width } : { width, height };
}

export function oriented(stored: Raster, orientation: number): Raster {
  if (orientation === UPRIGHT) return stored;
  const { width, height } = orientedSize(stored, orientation);
  const [mirrorsX, mirrorsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const data = new Uint8Array(stored.data.length);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = orientation > 4 ? y : x;
      const row = orientation > 4 ? x : y;
      const from =
        4 *
        ((mirrorsY ? stored.height - 1 - row : row) * stored.width + (mirrorsX ? stored.width - 1 - column : column));
      for (let channel = 0; channel < 4; channel++) data[to++] = stored.data[from + channel]!;
    }
  }
  return { width, height, data };
}
