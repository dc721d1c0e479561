import type { ContentDecoder } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { sha256 } from '../../src/toolkit/hashes.js';

/** Each signature with its offset, as Latin-1. */
const SIGNATURES: [type: string, offset: number, signature: string][] = [
  ['application/pdf', 0, '%PDF-'],
  ['application/postscript', 0, '%!PS'],
  ['audio/flac', 0, 'fLaC'],
  ['audio/midi', 0, 'MThd'],
  ['audio/mpeg', 0, 'ID3'],
  ['audio/ogg', 0, 'OggS'],
  ['audio/wav', 8, 'WAVE'],
  ['application/x-ole-storage', 0, '\xd0\xcf\x11\xe0'],
  ['image/gif', 0, 'GIF8'],
  ['image/jpeg', 0, '\xff\xd8\xff'],
  ['image/png', 0, '\x89PNG\r\n\x1a\n'],
  ['image/tiff', 0, 'II*\0'],
  ['image/tiff', 0, 'MM\0*'],
  ['image/webp', 8, 'WEBP'],
  ['video/mp4', 4, 'ftyp'],
];
const PDF_PAGE = /\/Type[ \r\n]{0,4}\/Page(?![A-Za-z])/g;
const PNG_HEADER_BYTES = 24;

/** `<file media_type="image/png" width="640" height="480" sha256="…"/>` */
export const binaryDecoder: ContentDecoder = {
  name: 'binary',
  // Page descriptions may be all ASCII, but their lines mean nothing to a user.
  accepts: ({ bytes, result }) =>
    result.shape ? /^%(PDF-|!PS)/.test(bytes.toString('latin1', 0, 5)) : result.error.code === 'binary',
  decode({ bytes }) {
    const found = SIGNATURES.find(
      ([, offset, signature]) => bytes.toString('latin1', offset, offset + signature.length) === signature,
    );
    const attributes: Record<string, string> = { media_type: found?.[0] ?? 'application/octet-stream' };
    if (attributes.media_type === 'image/png' && bytes.length >= PNG_HEADER_BYTES) {
      attributes.width = String(bytes.readUInt32BE(16));
      attributes.height = String(bytes.readUInt32BE(20));
    }
    // Pages that lie in compressed streams aren't counted, and then there is no count.
    const pages = attributes.media_type === 'application/pdf' && bytes.toString('latin1').match(PDF_PAGE)?.length;
    if (pages) attributes.pages = String(pages);
    return element('file', { ...attributes, sha256: sha256(bytes) });
  },
  rules: [
    {
      rule: 'open',
      at: '/file',
      fields: ['sha256'],
      reason: 'of a new binary file only the media type and a picture’s size are checked',
    },
  ],
};
