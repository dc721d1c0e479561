// Compression and resampling move colour between neighbouring pixels, but hardly change a tile's mean. A lost detail does.
import type { Raster, Size } from './raster.js';

export const TILE_SIDE = 8;

export interface Grid {
  columns: number;
  rows: number;
}

export interface TileDifference {
  /** The largest difference in one channel of one tile, from 0 to 255. */
  worst: number;
  /** The mean over all tiles of that difference. */
  mean: number;
  /** How much lighter the second picture is, in the channel that differs most; negative if it is darker. */
  shift: number;
  /** For each tile, by rows. */
  each: Float32Array;
}

export function gridOf({ width, height }: Size): Grid {
  return { columns: Math.max(1, Math.floor(width / TILE_SIDE)), rows: Math.max(1, Math.floor(height / TILE_SIDE)) };
}

/** Each tile's mean red, green, blue and alpha. The grid is stretched over the picture, whatever its size. */
export function tileMeans({ width, height, data }: Raster, { columns, rows }: Grid): Float32Array {
  const means = new Float32Array(4 * columns * rows);
  const edge = (index: number, count: number, length: number): number => Math.floor((index * length) / count);
  for (let row = 0, to = 0; row < rows; row++) {
    const top = edge(row, rows, height);
    const bottom = Math.max(top + 1, edge(row + 1, rows, height));
    for (let column = 0; column < columns; column++) {
      const left = edge(column, columns, width);
      const right = Math.max(left + 1, edge(column + 1, columns, width));
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let y = top; y < bottom; y++)
        for (let at = 4 * (y * width + left), end = 4 * (y * width + right); at < end; at += 4) {
          red += data[at]!;
          green += data[at + 1]!;
          blue += data[at + 2]!;
          alpha += data[at + 3]!;
        }
      for (const sum of [red, green, blue, alpha]) means[to++] = sum / ((bottom - top) * (right - left));
    }
  }
  return means;
}

export function tileDifference(first: Float32Array, second: Float32Array): TileDifference {
  const each = new Float32Array(first.length / 4);
  const shifts = [0, 0, 0, 0];
  for (let at = 0; at < first.length; at++) {
    const difference = second[at]! - first[at]!;
    shifts[at % 4]! += difference / each.length;
    each[at >> 2] = Math.max(each[at >> 2]!, Math.abs(difference));
  }
  return {
    worst: each.reduce((most, one) => Math.max(most, one), 0),
    mean: each.reduce((sum, one) => sum + one, 0) / each.length,
    shift: shifts.reduce((most, one) => (Math.abs(one) > Math.abs(most) ? one : most)),
    each,
  };
}

/** Where the tiles lie that differ by more than `tolerance`: "at the top left (x 8 to 40, y 0 to 16)". */
export function sayRegion({ each }: TileDifference, tolerance: number, size: Size): string {
  const { columns, rows } = gridOf(size);
  let [left, top, right, bottom] = [1, 1, 0, 0];
  each.forEach((difference, tile) => {
    if (difference <= tolerance) return;
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    [left, right] = [Math.min(left, column / columns), Math.max(right, (column + 1) / columns)];
    [top, bottom] = [Math.min(top, row / rows), Math.max(bottom, (row + 1) / rows)];
  });
  if ((right - left) * (bottom - top) > 0.6) return 'over most of the picture';
  const third = (from: number, to: number, names: string[]): string => names[Math.floor(1.5 * (from + to))] ?? '';
  const place = `${third(top, bottom, ['top', '', 'bottom'])} ${third(left, right, ['left', '', 'right'])}`.trim();
  const span = (from: number, to: number, length: number): string =>
    `${Math.round(from * length)} to ${Math.round(to * length)}`;
  return `at the ${place || 'middle'} (x ${span(left, right, size.width)}, y ${span(top, bottom, size.height)})`;
}
