import { overWhite, type Raster } from '../pictures/raster.js';
import type { DecodedImage, Operators, PageProxy } from './pdfjs.js';

const [ONE_BIT, RGB] = [1, 2];

export async function pageImages(page: PageProxy, operators: Operators, hasText: boolean): Promise<Raster[]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  // PDF.js ends the list where it fails, and says nothing.
  if (hasText && !fnArray.includes(operators.showText)) throw new Error('a page of it could not be drawn');
  const images = new Map<unknown, Raster>();
  const drawn: Raster[] = [];
  for (const [index, operator] of fnArray.entries()) {
    if (operator !== operators.paintImageXObject && operator !== operators.paintInlineImageXObject) continue;
    const [image] = argsArray[index] as [string | DecodedImage];
    if (!images.has(image))
      images.set(image, toRaster(typeof image === 'string' ? await imageNamed(page, image) : image));
    drawn.push(images.get(image)!);
  }
  page.cleanup();
  return drawn;
}

/** An image that several pages draw is kept with the document, under a name that starts with `g_`. */
async function imageNamed(page: PageProxy, name: string): Promise<DecodedImage> {
  const store = name.startsWith('g_') ? page.commonObjs : page.objs;
  const image = await new Promise<DecodedImage | null>((resolve) => void store.get(name, resolve));
  if (!image?.data) throw new Error('a picture in it is damaged');
  return image;
}

function toRaster({ width, height, kind, data: stored }: DecodedImage): Raster {
  if (kind !== ONE_BIT && kind !== RGB) return overWhite({ width, height, data: new Uint8Array(stored) });
  const data = new Uint8Array(4 * width * height).fill(255);
  const bitAt = (x: number, y: number): number => (stored[y * Math.ceil(width / 8) + (x >> 3)]! >> (7 - (x & 7))) & 1;
  for (let pixel = 0; pixel < width * height; pixel++)
    for (let channel = 0; channel < 3; channel++)
      data[4 * pixel + channel] =
        kind === RGB ? stored[3 * pixel + channel]! : 255 * bitAt(pixel % width, Math.floor(pixel / width));
  return { width, height, data };
}
