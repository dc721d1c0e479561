import { deflateSync } from 'node:zlib';

export interface PageSpec {
  text: string;
  size?: [number, number];
  /** The one colour of a picture on the page, as six hexadecimal digits. */
  picture?: string;
  /** Spaces after the page's drawing commands. */
  padding?: number;
}

export function pdfOf(pages: PageSpec[], producer = 'a'): Buffer {
  const stream = (entries: string, data: Buffer) => {
    const packed = deflateSync(data).toString('latin1');
    return `<<${entries}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`;
  };
  const objects = [
    `<</Type/Catalog/Pages 2 0 R/Producer(${producer})>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, page) => `${3 + 3 * page} 0 R`).join(' ')}]>>`,
    ...pages.flatMap(({ text, size = [595, 842], picture, padding = 0 }, page) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${size.join(' ')}]/Contents ${4 + 3 * page} 0 R/Resources<</XObject<</P ${5 + 3 * page} 0 R>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>`,
      stream(
        '',
        Buffer.from(
          `BT /F 12 Tf 72 500 Td (${text}) Tj ET ${picture ? '99 0 0 99 9 9 cm /P Do' : ''}${' '.repeat(padding)}`,
        ),
      ),
      stream(
        '/Subtype/Image/Width 8/Height 8/ColorSpace/DeviceRGB/BitsPerComponent 8',
        Buffer.from((picture ?? '000000').repeat(64), 'hex'),
      ),
    ]),
  ];
  let body = '%PDF-1.4\n%\xe2\xe3\n';
  const offsets = objects.map((object, index) => {
    const offset = body.length;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join('')}`;
  return Buffer.from(
    `${body}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`,
    'latin1',
  );
}
