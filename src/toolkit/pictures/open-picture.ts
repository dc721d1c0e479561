import { openJpeg } from './jpeg.js';
import { openPng } from './png.js';
import type { Picture, Raster } from './raster.js';
import { layerPicture } from './xcf/layer-picture.js';

export const PICTURE_LIBRARIES = ['pngjs', 'jpeg-js/lib/decoder.js'];

/** A baseline is compared with many attempts, so its pixels are kept for as long as its bytes are. */
const decoded = new WeakMap<Buffer, Raster>();

/** A PNG or JPEG file, or the named layer of an XCF file. Undefined for anything else; may throw an `UnreadableError`. */
export function openPicture(bytes: Buffer, layer?: string): Picture | undefined {
  if (layer !== undefined) return layerPicture(bytes, layer);
  const picture = openPng(bytes) ?? openJpeg(bytes);
  if (!picture) return undefined;
  return { ...picture, pixels: () => decoded.get(bytes) ?? decoded.set(bytes, picture.pixels()).get(bytes)! };
}
