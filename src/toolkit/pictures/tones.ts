import { lumaAt, type Raster } from './raster.js';

/** What an adjustment can give more or less of. Each is measured on the scale of a channel, from 0 to 255. */
export const TONES = ['brightness', 'contrast', 'saturation', 'warmth', 'sharpness'] as const;
export type Tone = (typeof TONES)[number];

const MOST_SAMPLES = 500_000;

/** The byte offsets of evenly spread pixels are multiples of this. It is odd, so as not to fall on the same columns. */
export function sampleStep({ width, height }: Raster): number {
  return 4 * (Math.floor((width * height) / MOST_SAMPLES) | 1);
}

export function tonesOf(raster: Raster): Record<Tone, number> {
  const { data, width } = raster;
  let [count, light, squares, chroma, warmth, edges] = [0, 0, 0, 0, 0, 0];
  for (let at = 0, step = sampleStep(raster); at < data.length; at += step, count++) {
    const [red, green, blue, luma] = [data[at]!, data[at + 1]!, data[at + 2]!, lumaAt(data, at)];
    light += luma;
    squares += luma * luma;
    chroma += Math.max(red, green, blue) - Math.min(red, green, blue);
    warmth += red - blue;
    if (at >= 4 * width) edges += (luma - lumaAt(data, at - 4)) ** 2 + (luma - lumaAt(data, at - 4 * width)) ** 2;
  }
  return {
    brightness: light / count,
    contrast: Math.sqrt(Math.max(0, squares / count - (light / count) ** 2)),
    saturation: chroma / count,
    warmth: warmth / count,
    sharpness: Math.sqrt(edges / count),
  };
}

/** The Pearson correlation of two pictures' light. Two flat pictures are alike, and a flat one is like no other. */
export function correlation(one: Raster, other: Raster): number {
  let [count, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let at = 0, step = sampleStep(one); at < one.data.length; at += step, count++) {
    const [first, second] = [lumaAt(one.data, at), lumaAt(other.data, at)];
    [x, y, xx, yy, xy] = [x + first, y + second, xx + first * first, yy + second * second, xy + first * second];
  }
  const spreads = [xx - (x * x) / count, yy - (y * y) / count].map((spread) => (spread < count / 100 ? 0 : spread));
  if (spreads.includes(0)) return Number(spreads[0] === spreads[1]);
  return (xy - (x * y) / count) / Math.sqrt(spreads[0]! * spreads[1]!);
}

/** The cosine between the changes from `source` to each of the others: 1 for more or less of the same, -1 for its opposite. */
export function agreement(source: Raster, one: Raster, other: Raster): number {
  let [xx, yy, xy] = [0, 0, 0];
  for (let pixel = 0, step = sampleStep(source); pixel < source.data.length; pixel += step) {
    for (let at = pixel; at < pixel + 3; at++) {
      const [first, second] = [one.data[at]! - source.data[at]!, other.data[at]! - source.data[at]!];
      [xx, yy, xy] = [xx + first * first, yy + second * second, xy + first * second];
    }
  }
  return xx && yy ? xy / Math.sqrt(xx * yy) : 0;
}
