import { sha256 } from '../../../src/toolkit/hashes.js';

/** The hash of a picture kept as base64, equal to that of the same picture kept as an entry. */
export function embeddedHash(base64: string): string {
  return sha256(Buffer.from(base64.replace(/[^A-Za-z0-9+/]/g, ''), 'base64')).slice(0, 16);
}
