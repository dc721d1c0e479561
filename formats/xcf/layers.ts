import type { Element } from '../../src/kernel/index.js';
import { sha256 } from '../../src/toolkit/hashes.js';
import { Cursor, damaged } from '../../src/toolkit/pictures/xcf/cursor.js';
import { channelsOf, hasAlpha } from '../../src/toolkit/pictures/xcf/layer-picture.js';
import { pixelsOf, type Pixels } from '../../src/toolkit/pictures/xcf/pixels.js';
import {
  numberIn,
  PROPERTY,
  type Drawable,
  type Layer,
  type XcfImage,
} from '../../src/toolkit/pictures/xcf/structure.js';
import { element } from '../../src/toolkit/tree/elements.js';

/** The legacy and today's. */
const NORMAL_MODES = [0, 28];
const MAX_DEPTH = 64;
const LOCKS = {
  lock_alpha: PROPERTY.lockAlpha,
  lock_pixels: PROPERTY.lockContent,
  lock_position: PROPERTY.lockPosition,
};
const TEXT_FIELD = /^\((text|markup|font|font-size|color|justify) (.*)\)$/gm;

/** The file lists all layers in one row, each with its path of indexes through the groups. */
export function layerTree(image: XcfImage): Element[] {
  const top: Element[] = [];
  const open: Element[] = [];
  for (const layer of image.layers) {
    const depth = (layer.properties.get(PROPERTY.itemPath)?.length ?? 4) / 4 - 1;
    const siblings = depth === 0 ? top : open[depth - 1]?.children;
    if (!siblings || depth > MAX_DEPTH) throw damaged('a layer lies in no group');
    siblings.push((open[depth] = layerElement(image, layer)));
  }
  return top;
}

export function channelElement(tag: string, image: XcfImage, channel: Drawable): Element {
  const pixels = sha256(pixelsOf(image, channel).data).slice(0, 16);
  return element(tag, tag === 'mask' ? { pixels } : { name: channel.name, pixels });
}

function layerElement(image: XcfImage, layer: Layer): Element {
  const [opacity = 255, mode = 0] = [numberIn(layer, PROPERTY.opacity), numberIn(layer, PROPERTY.mode)];
  const attributes = {
    name: layer.name,
    ...(numberIn(layer, PROPERTY.visible) === 0 && { hidden: 'true' }),
    ...(opacity !== 255 && { opacity: String(Math.round(opacity / 2.55)) }),
    ...(!NORMAL_MODES.includes(mode) && { mode: String(mode) }),
    ...Object.fromEntries(
      Object.entries(LOCKS).flatMap(([lock, type]) => (numberIn(layer, type) ? [[lock, 'true']] : [])),
    ),
    ...(layer.mask && numberIn(layer, PROPERTY.applyMask) === 0 && { mask_off: 'true' }),
  };
  const masks = layer.mask ? [channelElement('mask', image, layer.mask)] : [];
  // A group's size and pixels follow from its members.
  if (layer.properties.has(PROPERTY.group)) return element('group', attributes, masks);
  const [x = 0, y = 0] = [0, 1].map((index) => numberIn(layer, PROPERTY.offsets, index));
  const box = { x: String(x), y: String(y), width: String(layer.width), height: String(layer.height) };
  const pixels = sayPixels(pixelsOf(image, layer), layer);
  return element(
    'layer',
    { ...attributes, ...box, ...(hasAlpha(layer) && { alpha: 'true' }), ...textOf(layer), pixels },
    masks,
  );
}

/** `empty`, the one colour that fills the layer, or a hash. The colour under a clear pixel means nothing. */
function sayPixels({ depth, data }: Pixels, layer: Layer): string {
  const alphaBytes = hasAlpha(layer) ? depth / channelsOf(layer) : 0;
  let isEmpty = alphaBytes > 0;
  for (let at = 0; alphaBytes && at < data.length; at += depth) {
    let alpha = 0;
    for (let byte = depth - alphaBytes; byte < depth; byte++) alpha |= data[at + byte] ?? 0;
    if (alpha) isEmpty = false;
    else for (let byte = 0; byte < depth; byte++) data[at + byte] = 0;
  }
  if (isEmpty) return 'empty';
  const isFlat = data.subarray(depth).equals(data.subarray(0, -depth));
  const isOpaqueRgb = layer.type < 2 && (depth === 3 || (depth === 4 && data[3] === 255));
  return isFlat && isOpaqueRgb ? `#${data.toString('hex', 0, 3)}` : sha256(data).slice(0, 16);
}

/** A text layer keeps what was typed, with its font, in a parasite of lines such as `(font "Sans")`. */
function textOf({ properties }: Layer): Record<string, string> {
  const parasites = properties.get(PROPERTY.parasites);
  const start = parasites?.indexOf('gimp-text-layer\0') ?? -1;
  const isPaintedOver = ((numberIn({ properties }, PROPERTY.textFlags) ?? 0) & 2) !== 0;
  if (!parasites || start < 4 || isPaintedOver) return {};
  const cursor = new Cursor(parasites, 0, start - 4);
  cursor.text();
  cursor.number();
  const fields = [...cursor.text().matchAll(TEXT_FIELD)].map(([, field = '', value = '']) => [
    field === 'markup' ? 'text' : field.replace('-', '_'),
    value.startsWith('"') ? value.slice(1, -1) : value.replace(/[0-9]+\.[0-9]+/g, (number) => String(Number(number))),
  ]);
  return Object.fromEntries(fields) as Record<string, string>;
}
