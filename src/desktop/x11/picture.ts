import { PNG } from 'pngjs';
import { ReaError } from '../../kernel/errors.js';
import type { Connection } from './connection.js';

const WHOLE_PIXELS = 2;
const ALL_PLANES = 0xffffffff;
/** A screen is mostly flat colour, so the quickest settings cost little in size. */
const QUICKLY = { colorType: 2, inputColorType: 2, inputHasAlpha: false, filterType: 0, deflateLevel: 3 } as const;

export interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  png: Buffer;
}

export function screenSize(x: Connection): Promise<Size> {
  return x.ask((reply) => x.client.GetGeometry(x.root, reply));
}

export async function screenPicture(x: Connection): Promise<Picture> {
  const { width, height } = await screenSize(x);
  const image = await x.askIfThere<{ data: Buffer }>((reply) =>
    x.client.GetImage(WHOLE_PIXELS, x.root, 0, 0, width, height, ALL_PLANES, reply),
  );
  if (image?.data.length !== width * height * 4)
    throw new ReaError('screenshot_failed', 'The display could not be read. Use an X server with 24-bit colour.');
  const data = Buffer.allocUnsafe(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = image.data[from + 2] ?? 0;
    data[to + 1] = image.data[from + 1] ?? 0;
    data[to + 2] = image.data[from] ?? 0;
  }
  return { width, height, png: PNG.sync.write({ width, height, data } as PNG, { ...QUICKLY, deflateStrategy: 0 }) };
}
