import { UnreadableError } from '../../kernel/index.js';

/** A picture with more is refused from its header, before it is decoded. */
export const MAX_PIXELS = 36_000_000;

export interface Size {
  width: number;
  height: number;
}

/** Pixels by rows from the top left, four bytes each: red, green, blue and alpha. */
export interface Raster extends Size {
  data: Uint8Array;
}

/** A picture of which only the header has been read. */
export interface Picture extends Size {
  format: string;
  /** Its colours are those of a palette. */
  indexed: boolean;
  /** May throw an `UnreadableError`. */
  pixels(): Raster;
}

export function refuseOversize({ width, height }: Size): void {
  if (width < 1 || height < 1) throw new UnreadableError('malformed', 'it has no pixels');
  if (width * height > MAX_PIXELS)
    throw new UnreadableError(
      'too_large',
      `it is ${saySize({ width, height })}, past the limit of ${MAX_PIXELS} pixels`,
    );
}

export function saySize({ width, height }: Size): string {
  return `${width} × ${height}`;
}

export function sameSize(one: Size, other: Size): boolean {
  return one.width === other.width && one.height === other.height;
}

/** Lays the colours over white in place, keeping alpha, so that what lies under a clear pixel means nothing. */
export function overWhite(raster: Raster): Raster {
  const { data } = raster;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]!;
    if (alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel] = 255 - ((255 - data[channel]!) * alpha) / 255;
  }
  return raster;
}

export function lumaAt(data: Uint8Array, at: number): number {
  return 0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!;
}
