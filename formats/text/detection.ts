import { splitMark } from '../../src/toolkit/text/encodings.js';

const EXTENSIONS = {
  json: 'json geojson ipynb',
  xml: 'xml svg rels xhtml fodt fods fodp fodg',
  keyfile: 'ini conf cfg desktop',
  text: 'txt text md markdown rst log csv tsv dxf html htm toml yaml yml',
};
type NamedFormat = keyof typeof EXTENSIONS;

const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, all]) => all.split(' ').map((one) => [one, format as NamedFormat])),
);
const OPENING_BYTES = 4096;

/** The format that a file's name suggests. It only breaks a tie. */
export function formatByName(name: string): NamedFormat | undefined {
  return FORMATS.get(/\.([A-Za-z]+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}

/** The start of a file without its mark and leading whitespace. Only its ASCII characters are right. */
export function opening(bytes: Buffer): string {
  const { marked, body } = splitMark(bytes.subarray(0, OPENING_BYTES));
  const head = body.toString('latin1');
  return (marked?.startsWith('utf-16') ? head.replaceAll('\0', '') : head).replace(/^[ \t\r\n]+/, '');
}
