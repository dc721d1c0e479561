import { UnreadableError } from '../../../kernel/index.js';
import { overWhite, type Picture, type Raster } from '../raster.js';
import { pixelsOf } from './pixels.js';
import { isXcf, PROPERTY, readXcf, type Layer, type XcfImage } from './structure.js';

const INDEXED = 4;

export function hasAlpha({ type }: Layer): boolean {
  return type % 2 === 1;
}

export function channelsOf(layer: Layer): number {
  return (layer.type < 2 ? 3 : 1) + Number(hasAlpha(layer));
}

/** Undefined when the bytes are no XCF file, or it has no one layer of this name. */
export function layerPicture(bytes: Buffer, name: string): Picture | undefined {
  const image = isXcf(bytes) ? readXcf(bytes) : undefined;
  const [layer, ...namesakes] = image?.layers.filter((one) => one.name === name) ?? [];
  if (!image || !layer || namesakes.length) return undefined;
  const { width, height, type } = layer;
  return { format: 'XCF', width, height, indexed: type >= INDEXED, pixels: () => overWhite(layerRaster(image, layer)) };
}

/** Throws for a layer of more than 8 bits a channel. */
export function layerRaster(image: XcfImage, layer: Layer): Raster {
  const { depth, data: stored } = pixelsOf(image, layer);
  if (depth !== channelsOf(layer))
    throw new UnreadableError('unsupported', `the layer "${layer.name}" has more than 8 bits a channel`);
  const { width, height, type } = layer;
  if (depth === 4) return { width, height, data: stored };
  const palette = type >= INDEXED ? image.properties.get(PROPERTY.colourMap) : undefined;
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let from = 0, to = 0; from < stored.length; from += depth, to += 4) {
    for (let channel = 0; channel < 3; channel++)
      data[to + channel] =
        (palette ? palette[3 * stored[from]! + channel] : stored[from + (type < 2 ? channel : 0)]) ?? 0;
    if (hasAlpha(layer)) data[to + 3] = stored[from + depth - 1]!;
  }
  return { width, height, data };
}
