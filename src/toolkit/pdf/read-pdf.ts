import { UnreadableError } from '../../kernel/index.js';
import { MAX_PIXELS, type Raster, type Size } from '../pictures/raster.js';
import { malformed } from '../read-failures.js';
import { pageImages } from './page-images.js';
import { unpdf } from './pdfjs.js';

/** Its size is in points, as it is shown: turned and cropped. */
export interface PdfPage extends Size {
  text: string;
  /** In the order they are drawn. */
  pictures(): Promise<Raster[]>;
}

export interface Pdf {
  pageCount: number;
  /** The first page is 1. */
  page(number: number): Promise<PdfPage>;
}

const MARK_WITHIN = 1024;

export function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, MARK_WITHIN).includes('%PDF-');
}

/** Lends a PDF to `work`. Whatever can't be read of it throws an `UnreadableError`. */
export async function withPdf<Result>(bytes: Buffer, work: (pdf: Pdf) => Promise<Result>): Promise<Result> {
  // PDF.js would mend a cut file from what is left of it.
  if (!bytes.subarray(-MARK_WITHIN).includes('%%EOF')) throw malformed('PDF', 'it is cut short');
  supplyTransfer();
  const { getDocumentProxy, getResolvedPDFJS } = unpdf();
  const options = { isEvalSupported: false, verbosity: 0, stopAtErrors: true, maxImageSize: MAX_PIXELS };
  const document = await readable(() => getDocumentProxy(new Uint8Array(bytes), options));
  const { OPS } = await getResolvedPDFJS();
  async function page(number: number): Promise<PdfPage> {
    const proxy = await document.getPage(number);
    const { width, height } = proxy.getViewport({ scale: 1 });
    const { items } = await proxy.getTextContent();
    const text = items.map(({ str = '', hasEOL }) => (hasEOL ? `${str} ` : str)).join('');
    return { width, height, text, pictures: () => readable(() => pageImages(proxy, OPS, text !== '')) };
  }
  try {
    return await work({ pageCount: document.numPages, page: (number) => readable(() => page(number)) });
  } finally {
    await document.destroy();
  }
}

async function readable<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const { name, message } = error as Error;
    throw name === 'PasswordException'
      ? new UnreadableError('unsupported', 'it needs a password')
      : malformed('PDF', message);
  }
}

/** PDF.js hands fonts over with this method, which came with Node 21. Without it a page seems to draw nothing. */
function supplyTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  function transferToFixedLength(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
    const copy = new Uint8Array(length);
    copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
    return copy.buffer;
  }
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value: transferToFixedLength,
    configurable: true,
  });
}
