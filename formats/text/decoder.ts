import type { ContentDecoder, ContentRule, Element, Limits } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/elements.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { withoutTrailingSpaces } from '../../src/toolkit/spaces.js';

export const LINE_ENDS_RULE: ContentRule = {
  rule: 'derived',
  at: ['/text', '/keyfile'],
  fields: ['line_ends'],
  words: ['CRLF', 'LF', 'line end', 'line breaks', 'newlines'],
  reason: 'line ends count only where the prompt speaks of them',
};

/** `<text line_ends="lf"><line>eggs</line></text>`, without trailing spaces or blank last lines. */
export const textDecoder: ContentDecoder = {
  name: 'text',
  accepts: ({ result }) => result.shape === 'lines',
  decode({ result }, limits) {
    refuseManyLines(result.shape === 'lines' ? result.view.lines.length : 0, limits);
    const tree = linesTree(result.shape === 'lines' ? result.view.lines : []);
    return { ...tree, attributes: lineEnds(result.shape && result.text) };
  },
  rules: [LINE_ENDS_RULE],
};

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
