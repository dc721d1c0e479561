import type { FormatReader } from '../src/kernel/index.js';

/** In the order they are asked. */
export const formatReaders: FormatReader[] = [];
