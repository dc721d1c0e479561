import type { FormatReader } from '../src/kernel/index.js';
import { gzipReader } from './gzip/reader.js';
import { jsonReader } from './json/reader.js';
import { keyFileReader } from './keyfile/reader.js';
import { sqliteReader } from './sqlite/reader.js';
import { textReader } from './text/reader.js';
import { xmlReader } from './xml/reader.js';
import { zipReader } from './zip/reader.js';

/** In the order they are asked: those with a signature first, and text last, since every text format is also text. */
export const formatReaders: FormatReader[] = [
  sqliteReader,
  zipReader,
  gzipReader,
  keyFileReader,
  jsonReader,
  xmlReader,
  textReader,
];
