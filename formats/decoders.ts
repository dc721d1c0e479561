import type { ContentDecoder } from '../src/kernel/index.js';

/** In the order they are asked: document formats first, then the generic decoder of each shape. */
export const contentDecoders: ContentDecoder[] = [];
