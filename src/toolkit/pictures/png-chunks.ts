export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const CHUNK_FRAME = 12;

export interface Chunk {
  type: string;
  data: Buffer;
  /** The offset of what follows it. */
  end: number;
}

/** Up to the closing chunk, since viewers ignore what follows. Undefined for another format, or a PNG cut short. */
export function pngChunks(bytes: Buffer): Chunk[] | undefined {
  if (bytes.toString('latin1', 0, PNG_SIGNATURE.length) !== PNG_SIGNATURE) return undefined;
  const chunks: Chunk[] = [];
  for (let at = PNG_SIGNATURE.length; at + CHUNK_FRAME <= bytes.length;) {
    const [type, end] = [bytes.toString('latin1', at + 4, at + 8), at + CHUNK_FRAME + bytes.readUInt32BE(at)];
    chunks.push({ type, data: bytes.subarray(at + 8, end - 4), end });
    if (type === 'IEND') return chunks;
    at = end;
  }
  return undefined;
}
