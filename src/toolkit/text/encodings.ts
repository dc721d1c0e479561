import { isUtf8 } from 'node:buffer';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'iso-8859-1' | 'windows-1252';

/** The labels that a document may declare, in lower case. UTF-16 is known by its mark alone. */
export const ENCODING_LABELS: ReadonlyMap<string, Encoding> = new Map([
  ['utf-8', 'utf-8'],
  ['utf8', 'utf-8'],
  ['us-ascii', 'utf-8'],
  ['ascii', 'utf-8'],
  ['iso-8859-1', 'iso-8859-1'],
  ['iso8859-1', 'iso-8859-1'],
  ['latin1', 'iso-8859-1'],
  ['latin-1', 'iso-8859-1'],
  ['windows-1252', 'windows-1252'],
  ['cp1252', 'windows-1252'],
]);

const MARKS: [Encoding, Buffer][] = [
  ['utf-8', Buffer.from([0xef, 0xbb, 0xbf])],
  ['utf-16le', Buffer.from([0xff, 0xfe])],
  ['utf-16be', Buffer.from([0xfe, 0xff])],
];

/** Windows-1252 from 0x80 to 0x9F, which Node 20's `TextDecoder` gets wrong. Unassigned bytes stand for themselves. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

// eslint-disable-next-line no-control-regex -- control characters are what tells binary data from text
const CONTROL_CHARACTER = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

export function startsWithBytes(bytes: Buffer, prefix: Buffer): boolean {
  return bytes.subarray(0, prefix.length).equals(prefix);
}

/** The encoding that a byte-order mark names, if there is one, and the bytes after it. */
export function splitMark(bytes: Buffer): { marked?: Encoding; body: Buffer } {
  const found = MARKS.find(([, mark]) => startsWithBytes(bytes, mark));
  return found ? { marked: found[0], body: bytes.subarray(found[1].length) } : { body: bytes };
}

/** Undefined when the bytes are not valid in that encoding. */
export function decodeAs(encoding: Encoding, bytes: Buffer): string | undefined {
  if (encoding === 'utf-8') return isUtf8(bytes) ? bytes.toString('utf8') : undefined;
  if (encoding === 'iso-8859-1') return bytes.toString('latin1');
  if (encoding === 'windows-1252') return decodeWindows1252(bytes);
  if (bytes.length % 2 === 1) return undefined;
  const text = (encoding === 'utf-16be' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le');
  return text.isWellFormed() ? text : undefined;
}

/** Decodes by the mark, else as UTF-8, else as Windows-1252. Undefined when the bytes are no text. */
export function decodeText(bytes: Buffer): string | undefined {
  const { marked, body } = splitMark(bytes);
  const unicode = decodeAs(marked ?? 'utf-8', body);
  if (unicode !== undefined) return unicode.includes('\0') ? undefined : unicode;
  if (marked || CONTROL_CHARACTER.test(body.toString('latin1'))) return undefined;
  return decodeWindows1252(body);
}

function decodeWindows1252(bytes: Buffer): string {
  const units = Buffer.allocUnsafe(bytes.length * 2);
  bytes.forEach((byte, index) => {
    units.writeUInt16LE(byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte, index * 2);
  });
  return units.toString('utf16le');
}
