import { isUtf8 } from 'node:buffer';
import { UnreadableError } from '../../src/kernel/index.js';
import { decodeAs, ENCODING_LABELS, splitMark, type Encoding } from '../../src/toolkit/text/encodings.js';
import { malformed, malformedAt } from '../../src/toolkit/read-failures.js';
import { opening } from '../text/detection.js';

const DECLARED_ENCODING = /^<\?xml[ \t\r\n][^>]*?encoding[ \t\r\n]*=[ \t\r\n]*["']([-.\w]+)["']/;
const ALLOWED = /[\t\n\r -\ufffd]*/y;
const FORBIDDEN_IN_UTF8 = ['\ufffe', '\uffff'];
const PAST_ASCII = /[\x80-\xff]/;

const [LF, CR] = [0x0a, 0x0d];

/** The document's characters, with every line end as LF. The mark decides the encoding, then the declaration. */
export function decodeXml(bytes: Buffer): string {
  const { marked, body } = splitMark(bytes);
  const encoding = marked ?? declaredEncoding(bytes);
  const text = encoding ? decodeAs(encoding, body) : (decodeAs('utf-8', body) ?? decodeAs('windows-1252', body));
  if (text === undefined) throw malformed('XML', `its bytes are not the ${encoding} that it declares`);
  const forbidden = allowedLength(text);
  if (forbidden < text.length) throw malformedAt('XML', 'it holds a control character', text, forbidden);
  return text.includes('\r') ? withLineFeeds(text) : text;
}

/**
 * The same with a character for each byte, if they are UTF-8 and none is forbidden. One `ń` would double the size of
 * the decoded text, and markup is found as well in this.
 */
export function undecodedXml(bytes: Buffer): string | undefined {
  const { marked, body } = splitMark(bytes);
  if ((marked ?? declaredEncoding(bytes) ?? 'utf-8') !== 'utf-8' || !isUtf8(body)) return undefined;
  const text = body.toString('latin1');
  if (allowedLength(text) < text.length || FORBIDDEN_IN_UTF8.some((one) => body.includes(one))) return undefined;
  return text.includes('\r') ? withLineFeeds(text) : text;
}

/** The characters of a stretch of what `undecodedXml` gave. */
export function decodeStretch(stretch: string): string {
  return PAST_ASCII.test(stretch) ? Buffer.from(stretch, 'latin1').toString() : stretch;
}

function allowedLength(text: string): number {
  ALLOWED.lastIndex = 0;
  ALLOWED.test(text);
  return ALLOWED.lastIndex;
}

/** In place on the bytes, which is many times quicker than replacing millions of matches. */
function withLineFeeds(text: string): string {
  const bytes = Buffer.from(text);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] !== CR) bytes[length++] = bytes[index]!;
    else if (bytes[index + 1] !== LF) bytes[length++] = LF;
  }
  return bytes.toString('utf8', 0, length);
}

function declaredEncoding(bytes: Buffer): Encoding | undefined {
  const label = DECLARED_ENCODING.exec(opening(bytes))?.[1];
  const encoding = ENCODING_LABELS.get(label?.toLowerCase() ?? '');
  if (label === undefined || encoding) return encoding;
  throw new UnreadableError(
    'unsupported',
    `it declares the encoding ${label}; rea reads UTF-8, UTF-16 with a byte-order mark, ISO-8859-1 and Windows-1252`,
  );
}
