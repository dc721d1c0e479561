import type * as Pngjs from 'pngjs';
import { lazyLibrary } from '../../toolkit/libraries.js';
import type { Pages } from './draw-documents.js';

const pngjs = lazyLibrary<typeof Pngjs>('pngjs');

/** Of 255. A smaller step in a channel is only smoothing. */
const LEAST_STEP = 24;
const LEAST_PIXELS = 4;

/** The number of the first page that looks different, if one does. One application on one machine drew both. */
export function firstOtherPage(some: Pages, others: Pages): number | undefined {
  for (let index = 0; index < Math.max(some.length, others.length); index++) {
    const [one, other] = [some[index], others[index]];
    if (!one || !other || !(one.equals(other) || lookAlike(one, other))) return index + 1;
  }
  return undefined;
}

function lookAlike(first: Buffer, second: Buffer): boolean {
  const [one, other] = [pngjs().PNG.sync.read(first), pngjs().PNG.sync.read(second)];
  if (one.width !== other.width || one.height !== other.height) return false;
  let changed = 0;
  for (let at = 0; at < one.data.length && changed < LEAST_PIXELS; at += 4) {
    if (one.data.readUInt32LE(at) === other.data.readUInt32LE(at)) continue;
    if ([0, 1, 2, 3].some((channel) => Math.abs(one.data[at + channel]! - other.data[at + channel]!) >= LEAST_STEP))
      changed++;
  }
  return changed < LEAST_PIXELS;
}
