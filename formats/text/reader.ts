import { UnreadableError, type FormatReader, type Reading, type ReadRequest } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/text/encodings.js';
import { formatByName } from './detection.js';
import { countLines } from './lines.js';

export const textReader: FormatReader = {
  name: 'text',
  accepts: (_name, bytes) => decodeText(bytes) !== undefined,
  read: (request) => textReading(decodeText(request.bytes) ?? '', request),
};

/**
 * Reads a file that only opens like another format, as `[ ] buy milk` opens like JSON: when `read` fails, it is text.
 * The failure stands if the file's name promises that format, or if its content does and its name is not a text's.
 */
export function readOrText(request: ReadRequest, read: () => Reading, declaresItself = false): Reading {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    const named = formatByName(request.name);
    const promised = named === 'json' || named === 'xml' || declaresItself || error.code !== 'malformed';
    const text = named === 'text' || !promised ? decodeText(request.bytes) : undefined;
    if (text === undefined) throw error;
    return textReading(text, request);
  }
}

function textReading(text: string, { limits, spend }: ReadRequest): Reading {
  const count = countLines(text);
  const kept = Math.min(count, limits.lines);
  spend(kept);
  const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n', kept);
  return { format: 'text', shape: 'lines', view: { lines, line_count: count, truncated: count > kept }, text };
}
