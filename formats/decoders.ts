import type { ContentDecoder } from '../src/kernel/index.js';
import { binaryDecoder } from './binary/decoder.js';
import { dxfDecoder } from './dxf/decoder.js';
import { jsonDecoder } from './json/decoder.js';
import { keyFileDecoder } from './keyfile/decoder.js';
import { databaseDecoder } from './sqlite/decoder.js';
import { svgDecoder } from './svg/decoder.js';
import { textDecoder } from './text/decoder.js';
import { xmlDecoder } from './xml/decoder.js';
import { archiveDecoder } from './zip/decoder.js';

/** In the order they are asked: document formats first, then the generic decoder of each shape. */
export const contentDecoders: ContentDecoder[] = [
  svgDecoder,
  dxfDecoder,
  binaryDecoder,
  databaseDecoder,
  textDecoder,
  jsonDecoder,
  keyFileDecoder,
  xmlDecoder,
  archiveDecoder,
];
