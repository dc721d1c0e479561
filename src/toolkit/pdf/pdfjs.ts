// The part of PDF.js that rea uses. The types that unpdf ships do not resolve under Node's rules for modules.
import { lazyLibrary } from '../libraries.js';
import type { Size } from '../pictures/raster.js';

export interface DecodedImage extends Size {
  kind: number;
  data: Uint8Array;
}

interface ImageStore {
  get(name: string, whenDecoded: (image: DecodedImage | null) => void): unknown;
}

export interface PageProxy {
  objs: ImageStore;
  commonObjs: ImageStore;
  getViewport(options: { scale: number }): Size;
  getTextContent(): Promise<{ items: { str?: string; hasEOL?: boolean }[] }>;
  getOperatorList(): Promise<{ fnArray: number[]; argsArray: unknown[] }>;
  cleanup(): boolean;
}

export type Operators = Record<'showText' | 'paintImageXObject' | 'paintInlineImageXObject', number>;

interface DocumentProxy {
  numPages: number;
  getPage(number: number): Promise<PageProxy>;
  destroy(): Promise<void>;
}

interface Unpdf {
  getDocumentProxy: (bytes: Uint8Array, options: object) => Promise<DocumentProxy>;
  getResolvedPDFJS: () => Promise<{ OPS: Operators }>;
}

export const unpdf = lazyLibrary<Unpdf>('unpdf');
