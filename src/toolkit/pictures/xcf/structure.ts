import { UnreadableError } from '../../../kernel/index.js';
import { MAX_PIXELS, refuseOversize, type Size } from '../raster.js';
import { Cursor, damaged } from './cursor.js';

/** The numbers of the properties that rea reads. */
export const PROPERTY = {
  colourMap: 1,
  selection: 4,
  opacity: 6,
  mode: 7,
  visible: 8,
  lockAlpha: 10,
  applyMask: 11,
  offsets: 15,
  compression: 17,
  guides: 18,
  resolution: 19,
  parasites: 21,
  paths: 25,
  textFlags: 26,
  lockContent: 28,
  group: 29,
  itemPath: 30,
  lockPosition: 32,
};

const SIGNATURE = /^gimp xcf (?:file|v(\d{3}))\0/;
const SIGNATURE_BYTES = 14;
const MAX_DRAWABLES = 5000;
const MAX_PIXELS_IN_ALL = 4 * MAX_PIXELS;

/** A layer, a mask or a channel. */
export interface Drawable extends Size {
  name: string;
  properties: Map<number, Buffer>;
  /** Where its pixels are described. */
  hierarchy: Cursor;
}

export interface Layer extends Drawable {
  /** 0 for RGB, 2 for grey and 4 for indexed; one more with alpha. */
  type: number;
  mask?: Drawable;
}

export interface XcfImage extends Size {
  /** 0 for RGB, 1 for grey, 2 for indexed. */
  baseType: number;
  properties: Map<number, Buffer>;
  /** From the top down, each group before its members. */
  layers: Layer[];
  channels: Drawable[];
}

export function isXcf(bytes: Buffer): boolean {
  return SIGNATURE.test(bytes.toString('latin1', 0, SIGNATURE_BYTES));
}

/** All but the pixels. */
export function readXcf(bytes: Buffer): XcfImage {
  const version = Number(SIGNATURE.exec(bytes.toString('latin1', 0, SIGNATURE_BYTES))?.[1] ?? 0);
  const cursor = new Cursor(bytes, version, SIGNATURE_BYTES);
  const [width, height, baseType] = [cursor.number(), cursor.number(), cursor.number()];
  if (baseType > 2) throw damaged('its kind of colour is unknown');
  if (version >= 4) cursor.number();
  const properties = cursor.properties();
  const layers = cursor.pointers(MAX_DRAWABLES, 'layers').map((pointer) => readLayer(cursor.at(pointer)));
  const channels = cursor.pointers(MAX_DRAWABLES, 'channels').map((pointer) => readChannel(cursor.at(pointer)));
  const drawables = [...layers, ...channels, ...layers.flatMap(({ mask }) => mask ?? [])];
  if (drawables.reduce((sum, one) => sum + one.width * one.height, 0) > MAX_PIXELS_IN_ALL)
    throw new UnreadableError('too_large', `its layers hold more than the limit of ${MAX_PIXELS_IN_ALL} pixels`);
  return { width, height, baseType, properties, layers, channels };
}

function readLayer(cursor: Cursor): Layer {
  const [size, type] = [readSize(cursor), cursor.number()];
  if (type > 5) throw damaged("a layer's kind of colour is unknown");
  const drawable = readRest(cursor, size);
  const mask = cursor.pointer();
  return { ...drawable, type, ...(mask && { mask: readChannel(cursor.at(mask)) }) };
}

function readChannel(cursor: Cursor): Drawable {
  return readRest(cursor, readSize(cursor));
}

function readSize(cursor: Cursor): Size {
  const size = { width: cursor.number(), height: cursor.number() };
  refuseOversize(size);
  return size;
}

function readRest(cursor: Cursor, size: Size): Drawable {
  return { ...size, name: cursor.text(), properties: cursor.properties(), hierarchy: cursor.at(cursor.pointer()) };
}

/** The `index`th 32-bit number of a property. */
export function numberIn({ properties }: Pick<Drawable, 'properties'>, type: number, index = 0): number | undefined {
  const bytes = properties.get(type);
  return bytes && bytes.length >= 4 * index + 4 ? bytes.readInt32BE(4 * index) : undefined;
}
