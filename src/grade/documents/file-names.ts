// A file's name is bytes. As in Python, each byte that is not UTF-8 reads as one of U+DC80 to U+DCFF, and so is kept.
const SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const KEPT_BYTE = /([\udc80-\udcff])/u;
const FIRST = 0xdc00;

export function nameFromBytes(bytes: Buffer): string {
  return bytes.toString('latin1').replace(SEQUENCE, (sequence) => {
    const part = Buffer.from(sequence, 'latin1');
    const text = part.toString();
    return part.equals(Buffer.from(text)) ? text : String.fromCharCode(...[...part].map((byte) => FIRST + byte));
  });
}

/** The path as the file system takes it. */
export function nameOnDisk(name: string): string | Buffer {
  if (!KEPT_BYTE.test(name)) return name;
  const parts = name.split(KEPT_BYTE);
  return Buffer.concat(parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - FIRST) : Buffer.from(part))));
}
