import type { Raster } from './raster.js';
import { gridOf, sayRegion, tileDifference, tileMeans } from './tiles.js';

/** In one tile, JPEG from quality 50 and another resampler stay under this, and a mark of four pixels is over it. */
export const DEFAULT_TOLERANCE = 16;
/** Over a whole picture their errors are far smaller, and mostly cancel out. As shares of the tolerance: */
const OVERALL = { mean: 0.3, shift: 0.15 };

/** How `found` differs from `wanted` beyond compression and resampling, or undefined if it doesn't. */
export function pictureDifference(wanted: Raster, found: Raster, tolerance = DEFAULT_TOLERANCE): string | undefined {
  const grid = gridOf(wanted);
  const difference = tileDifference(tileMeans(wanted, grid), tileMeans(found, grid));
  if (difference.worst > tolerance) return `it differs ${sayRegion(difference, tolerance, wanted)}`;
  if (Math.abs(difference.shift) > OVERALL.shift * tolerance)
    return `it is ${difference.shift > 0 ? 'lighter' : 'darker'} all over`;
  return difference.mean > OVERALL.mean * tolerance ? 'its colours differ all over' : undefined;
}

/**
 * For an edit as faint as compression: whether `found` went at least half of the way from `source` to `wanted`.
 * All three are of one size.
 */
export function followsEdit(source: Raster, wanted: Raster, found: Raster): boolean {
  let [along, length] = [0, 0];
  for (let at = 0; at < source.data.length; at++) {
    const step = wanted.data[at]! - source.data[at]!;
    along += step * (found.data[at]! - source.data[at]!);
    length += step * step;
  }
  return along > length / 2;
}

/** Whether two pictures of any sizes show the same, as when a document's writer scaled one down to store it. */
export function showSame(one: Raster, other: Raster): boolean {
  const [smaller, larger] = one.width * one.height <= other.width * other.height ? [one, other] : [other, one];
  const stretch = Math.abs(smaller.height - (larger.height * smaller.width) / larger.width);
  const isLegible = smaller.width * smaller.height >= Math.min(larger.width * larger.height, 64 * 64);
  return isLegible && stretch <= 2 + smaller.height / 100 && pictureDifference(smaller, larger) === undefined;
}
