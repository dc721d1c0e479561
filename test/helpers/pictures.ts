import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';

export type Paint = (x: number, y: number) => number[];

/** A sky, a field, a red barn on the left and a sun on the right, at 96 by 64. */
export const barn: Paint = (x, y) => {
  if (x > 12 && x < 36 && y > 30 && y < 52) return [166, 28, 0];
  if (Math.hypot(x - 76, y - 14) < 8) return [250, 217, 102];
  return y < 40 ? [90 + y * 2, 150 + y, 220] : [56 + x / 3, 118 + (y - 40) * 2, 29];
};

export const toned =
  (paint: Paint, tone: (value: number) => number): Paint =>
  (x, y) =>
    paint(x, y).map(tone);

export const marked =
  (paint: Paint): Paint =>
  (x, y) =>
    x >= 56 && x < 62 && y >= 24 && y < 30 ? [0, 0, 0] : paint(x, y);

function raster(paint: Paint, width: number, height: number) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(((pixel % width) + 0.5) * 96) / width, ((Math.floor(pixel / width) + 0.5) * 64) / height];
    data.set([...paint(x, y), 255].slice(0, 4), 4 * pixel);
  }
  return { width, height, data: Buffer.from(data.buffer) };
}

export function pngOf(paint: Paint, width = 96, height = 64, deflateLevel = 9) {
  return PNG.sync.write(raster(paint, width, height) as PNG, { deflateLevel });
}

export function jpegOf(paint: Paint, quality = 90, width = 96, height = 64) {
  return jpeg.encode(raster(paint, width, height), quality).data;
}
