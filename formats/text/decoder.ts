import { isUtf8 } from 'node:buffer';
import type { ContentDecoder, ContentRule, Element, Limits } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { splitMark } from '../../src/toolkit/text/encodings.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { withoutTrailingSpaces } from '../../src/toolkit/text/spaces.js';
import { LINE_ROLES } from './roles.js';

export const LINE_ENDS_RULE: ContentRule = {
  rule: 'derived',
  at: ['/text', '/keyfile'],
  fields: ['line_ends'],
  words: ['CRLF', 'LF', 'line end', 'line ending', 'line breaks', 'newlines'],
  reason: 'line ends count only where the prompt speaks of them',
};

const ENCODING_RULE: ContentRule = {
  rule: 'derived',
  at: '/text',
  fields: ['encoding'],
  words: ['encoding', 'UTF', 'BOM', 'byte order mark'],
  reason: 'the encoding counts only where the prompt speaks of it',
};

/** `<text line_ends="lf" encoding="utf-8"><line>eggs</line></text>`, without trailing spaces or blank last lines. */
export const textDecoder: ContentDecoder = {
  name: 'text',
  accepts: ({ result }) => result.shape === 'lines',
  decode({ result, bytes }, limits) {
    refuseManyLines(result.shape === 'lines' ? result.view.lines.length : 0, limits);
    const tree = linesTree(result.shape === 'lines' ? result.view.lines : []);
    return { ...tree, attributes: { ...lineEnds(result.shape && result.text), encoding: encodingOf(bytes) } };
  },
  rules: [LINE_ENDS_RULE, ENCODING_RULE, ...LINE_ROLES],
};

function encodingOf(bytes: Buffer): string {
  const { marked, body } = splitMark(bytes);
  if (marked) return `${marked} with mark`;
  return isUtf8(body) ? 'utf-8' : 'windows-1252';
}

/** Each line becomes an element, which takes five times its memory. */
export function refuseManyLines(count: number, { elements }: Limits): void {
  if (count > elements) throw pastLimit('elements', elements);
}

export function linesTree(lines: readonly string[]): Element {
  const trimmed = lines.map(withoutTrailingSpaces);
  while (trimmed.at(-1) === '') trimmed.pop();
  return element(
    'text',
    {},
    trimmed.map((line) => element('line', {}, line ? [line] : [])),
  );
}

export function lineEnds(text = ''): Record<string, string> {
  const kinds = Object.entries({ crlf: /\r\n/, lf: /(?<!\r)\n/, cr: /\r(?!\n)/ }).filter(([, end]) => end.test(text));
  return { line_ends: kinds.length > 1 ? 'mixed' : (kinds[0]?.[0] ?? 'none') };
}
