// Generated pictures and PDFs. The same size always gives the same bytes.
import jpeg from 'jpeg-js';
import { pdfOf } from '../../test/helpers/pdfs.js';
import { distinctLines, type Order } from './documents.js';

const TILE = 100;
const LINES_ON_A_PAGE = 40;

/** Three by two, with a grainy square of 10,000 pixels for each order. */
export function photo(rows: Order[]): Buffer {
  const across = Math.round(Math.sqrt(rows.length * 1.5));
  const [width, height] = [across * TILE, Math.floor(rows.length / across) * TILE];
  const data = Buffer.alloc(width * height * 4, 0xff);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const { price, quantity } = rows[Math.floor(y / TILE) * across + Math.floor(x / TILE)]!;
      const grain = Math.imul(at, 0x9e3779b1) >>> 28;
      data[at] = price / 4 + grain;
      data[at + 1] = ((quantity * 25) % 240) + grain;
      data[at + 2] = (price % 200) + grain;
    }
  }
  return jpeg.encode({ width, height, data }, 90).data;
}

export function printout(rows: Order[]): Buffer {
  const pages = Array.from({ length: Math.ceil(rows.length / LINES_ON_A_PAGE) }, (_, page) => {
    const lines = distinctLines(rows.slice(page * LINES_ON_A_PAGE, (page + 1) * LINES_ON_A_PAGE));
    // The page's one string is closed and opened again, a line further down.
    return { text: lines.trimEnd().replaceAll('\n', ') Tj 0 -12 Td (') };
  });
  return pdfOf(pages);
}
