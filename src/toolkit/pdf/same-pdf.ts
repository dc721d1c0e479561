import type { Raster, Size } from '../pictures/raster.js';
import { showSame } from '../pictures/same-picture.js';
import type { Pdf, PdfPage } from './read-pdf.js';

const POINTS_APART = 1.5;
const MILLIMETRES_A_POINT = 25.4 / 72;
const SHOWN = { before: 12, after: 28 };

/** The first way in which `found` differs from `wanted`: in its pages, their sizes, their text or their pictures. */
export async function pdfDifference(wanted: Pdf, found: Pdf): Promise<string | undefined> {
  if (wanted.pageCount !== found.pageCount)
    return `there ${found.pageCount === 1 ? 'is' : 'are'} ${counted(found.pageCount, 'page')}, not ${wanted.pageCount}`;
  for (let number = 1; number <= wanted.pageCount; number++) {
    const [shown, page] = [await wanted.page(number), await found.page(number)];
    const difference =
      sizeDifference(shown, page) ??
      textDifference(shown, page) ??
      picturesDifference(await shown.pictures(), await page.pictures());
    if (difference) return `page ${number} ${difference}`;
  }
  return undefined;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function sizeDifference(wanted: Size, found: Size): string | undefined {
  const apart = Math.max(Math.abs(wanted.width - found.width), Math.abs(wanted.height - found.height));
  const say = ({ width, height }: Size): string =>
    `${[width, height].map((points) => Math.round(points * MILLIMETRES_A_POINT)).join(' × ')} mm`;
  return apart <= POINTS_APART ? undefined : `is ${say(found)}, not ${say(wanted)}`;
}

/** A PDF places letters and has no spaces of its own, so what reads as one depends on its writer. */
function textDifference(...pages: [wanted: PdfPage, found: PdfPage]): string | undefined {
  const [wanted = '', found = ''] = pages.map(({ text }) => text.normalize('NFKC').replace(/\s+/g, ' ').trim());
  for (let here = 0, there = 0; here < wanted.length || there < found.length; here++, there++) {
    if (wanted[here] === ' ') here++;
    if (found[there] === ' ') there++;
    if (wanted[here] !== found[there]) return `reads ${around(found, there)} where ${around(wanted, here)} is wanted`;
  }
  return undefined;
}

function around(text: string, position: number): string {
  const [start, end] = [Math.max(0, position - SHOWN.before), position + SHOWN.after];
  return JSON.stringify(`${start ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`);
}

function picturesDifference(wanted: Raster[], found: Raster[]): string | undefined {
  if (wanted.length !== found.length) return `has ${counted(found.length, 'picture')}, not ${wanted.length}`;
  const other = wanted.findIndex((picture, index) => !showSame(picture, found[index]!));
  return other < 0 ? undefined : `shows something else as picture ${other + 1}`;
}
