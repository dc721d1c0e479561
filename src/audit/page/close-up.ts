import { PNG } from 'pngjs';

const MARGIN = 16;
const ABOVE = 160;
const HEIGHT = 460;

/** A page is mostly empty, so both pictures are cut to what is drawn around the first row in which they differ. */
export function closeUp(one: Buffer, other: Buffer): [Buffer, Buffer] {
  const [a, b] = [PNG.sync.read(one), PNG.sync.read(other)];
  if (a.width !== b.width || a.height !== b.height || a.height <= HEIGHT) return [one, other];
  const row = ({ data, width }: PNG, y: number): Buffer => data.subarray(y * width * 4, (y + 1) * width * 4);
  const rows = Array.from({ length: a.height }, (_, y) => y);
  const from = Math.max(0, (rows.find((y) => !row(a, y).equals(row(b, y))) ?? 0) - ABOVE);
  const paper = a.data.readUInt32LE(0);
  const ink = { left: a.width, right: 0, top: a.height, bottom: 0 };
  for (const y of rows.slice(from, from + HEIGHT))
    for (let x = 0; x < a.width; x++) {
      if ([a, b].every(({ data }) => data.readUInt32LE((y * a.width + x) * 4) === paper)) continue;
      [ink.left, ink.right, ink.top, ink.bottom] = [
        Math.min(ink.left, x),
        Math.max(ink.right, x),
        Math.min(ink.top, y),
        y,
      ];
    }
  if (ink.left > ink.right) return [one, other];
  const [left, top] = [Math.max(0, ink.left - MARGIN), Math.max(0, ink.top - MARGIN)];
  const size = {
    width: Math.min(a.width, ink.right + MARGIN) - left,
    height: Math.min(a.height, ink.bottom + MARGIN) - top,
  };
  const cut = (page: PNG): Buffer => {
    const part = new PNG(size);
    PNG.bitblt(page, part, left, top, size.width, size.height, 0, 0);
    return PNG.sync.write(part);
  };
  return [cut(a), cut(b)];
}
