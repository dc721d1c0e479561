import { isUtf8 } from 'node:buffer';
import type { Document } from '../../src/kernel/index.js';

/** For a format that allows no other encoding. A file in a wrapper is not judged by the wrapper's bytes. */
export function utf8Faults({ bytes, result }: Document): string[] {
  const isWrapped = bytes[0] === 0x1f;
  return result.shape && !isWrapped && !isUtf8(bytes) ? ['it is not in UTF-8'] : [];
}

/** XML is in UTF-8 unless its mark or its declaration says otherwise. */
export function xmlFaults(document: Document): string[] {
  const start = document.bytes.toString('latin1', 0, 200);
  return /^(?:\xff\xfe|\xfe\xff|<\?xml[^>]*encoding)/.test(start) ? [] : utf8Faults(document);
}
