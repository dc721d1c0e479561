// "Darker" has no one right result. An attempt must go the demonstration's way, and leave the same picture plain to see.
import type { Raster } from './raster.js';
import { DEFAULT_TOLERANCE } from './same-picture.js';
import { gridOf, sayRegion, tileDifference, tileMeans, type TileDifference } from './tiles.js';
import { agreement, correlation, tonesOf, type Tone } from './tones.js';

export type Direction = 'more' | 'less' | 'none';
export type Adjustment = Partial<Record<Tone, Direction>>;

/** A change of this much is seen. Where the demonstration's is slight, a share of it will do. */
const VISIBLE = { amount: 3, share: 0.25 };
/** A tone is gone when no more than compression's traces are left of it. */
export const TRACE = 1.5;
const LEAST_AGREEMENT = 0.5;
const LEAST_CORRELATION = 0.85;
/** Of the contrast that both the source and the demonstration have. */
const LEAST_CONTRAST = 0.25;
const COLOUR_BINS = 1 << 15;

export interface AdjustedPictures {
  source: Raster;
  shown: Raster;
  found: Raster;
}

/** Why `found` is not `source` adjusted in the way of `shown`, or undefined if it is. All three are of one size. */
export function adjustmentFault(adjustment: Adjustment, pictures: AdjustedPictures): string | undefined {
  const { source, shown, found } = pictures;
  const [was, wanted, is] = [tonesOf(source), tonesOf(shown), tonesOf(found)];
  if (is.contrast < LEAST_CONTRAST * Math.min(was.contrast, wanted.contrast))
    return 'hardly anything can be seen in it';
  const likeness = Math.max(correlation(source, found), correlation(shown, found));
  if (likeness < LEAST_CORRELATION * correlation(source, shown)) return 'it shows another picture';
  for (const [tone, direction] of Object.entries(adjustment) as [Tone, Direction][]) {
    const fault = toneFault(direction, was[tone], wanted[tone], is[tone]);
    if (fault) return `its ${tone} ${fault}`;
  }
  if (agreement(source, shown, found) < LEAST_AGREEMENT) return 'it was changed in another way than asked';
  const unexplained = beyondRecolouring(source, found);
  // A blur is no recolouring, so the demonstration says how much is to be expected.
  const tolerance = DEFAULT_TOLERANCE + (adjustment.sharpness ? 3 : 1.5) * beyondRecolouring(source, shown).worst;
  return unexplained.worst > tolerance ? `it was also changed ${sayRegion(unexplained, tolerance, source)}` : undefined;
}

function toneFault(direction: Direction, was: number, wanted: number, is: number): string | undefined {
  if (direction === 'none') return is > TRACE ? 'is not all gone' : undefined;
  const moved = direction === 'more' ? is - was : was - is;
  const least = Math.min(VISIBLE.amount, VISIBLE.share * Math.abs(wanted - was));
  if (moved > least) return undefined;
  return moved < -least ? `went ${direction === 'more' ? 'down' : 'up'}` : 'is as it was';
}

/** An adjustment gives like colours like results wherever they lie. This is what such a mapping can't account for. */
function beyondRecolouring(source: Raster, result: Raster): TileDifference {
  const { data } = source;
  const binAt = (at: number): number => ((data[at]! >> 3) << 10) | ((data[at + 1]! >> 3) << 5) | (data[at + 2]! >> 3);
  const [sums, counts] = [new Float64Array(3 * COLOUR_BINS), new Float64Array(COLOUR_BINS)];
  for (let at = 0; at < data.length; at += 4) {
    const bin = binAt(at);
    counts[bin]!++;
    for (let channel = 0; channel < 3; channel++) sums[3 * bin + channel]! += result.data[at + channel]!;
  }
  const mapped = Uint8Array.from(sums, (sum, at) => Math.round(sum / counts[Math.floor(at / 3)]!));
  const expected = new Uint8Array(data);
  for (let at = 0; at < data.length; at += 4) {
    const bin = binAt(at);
    for (let channel = 0; channel < 3; channel++) expected[at + channel] = mapped[3 * bin + channel]!;
  }
  const grid = gridOf(source);
  return tileDifference(tileMeans({ ...source, data: expected }, grid), tileMeans(result, grid));
}

/** Whether `result` is `source` with other tones, and nothing drawn, moved or turned. */
export function isAdjusted(source: Raster, result: Raster, adjustment: Adjustment): boolean {
  if (correlation(source, result) < LEAST_CORRELATION ** 2) return false;
  return adjustment.sharpness !== undefined || beyondRecolouring(source, result).worst <= 2 * DEFAULT_TOLERANCE;
}
