import type { ContentDecoder } from '../src/kernel/index.js';
import { abwDecoder } from './abw/decoder.js';
import { binaryDecoder } from './binary/decoder.js';
import { csvDecoder } from './csv/decoder.js';
import { docxDecoder } from './docx/decoder.js';
import { dxfDecoder } from './dxf/decoder.js';
import { gnumericDecoder } from './gnumeric/decoder.js';
import { jsonDecoder } from './json/decoder.js';
import { keyFileDecoder } from './keyfile/decoder.js';
import { odpDecoder } from './odp/decoder.js';
import { odsDecoder } from './ods/decoder.js';
import { odtDecoder } from './odt/decoder.js';
import { pptxDecoder } from './pptx/decoder.js';
import { databaseDecoder } from './sqlite/decoder.js';
import { svgDecoder } from './svg/decoder.js';
import { textDecoder } from './text/decoder.js';
import { xcfDecoder } from './xcf/decoder.js';
import { xlsxDecoder } from './xlsx/decoder.js';
import { xmlDecoder } from './xml/decoder.js';
import { archiveDecoder } from './zip/decoder.js';

/** In the order they are asked: document formats first, then the generic decoder of each shape. */
export const contentDecoders: ContentDecoder[] = [
  svgDecoder,
  dxfDecoder,
  odsDecoder,
  xlsxDecoder,
  gnumericDecoder,
  csvDecoder,
  odtDecoder,
  docxDecoder,
  abwDecoder,
  odpDecoder,
  pptxDecoder,
  xcfDecoder,
  binaryDecoder,
  databaseDecoder,
  textDecoder,
  jsonDecoder,
  keyFileDecoder,
  xmlDecoder,
  archiveDecoder,
];
