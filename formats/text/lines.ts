import { countOccurrences } from '../../src/toolkit/text/occurrences.js';

/** LF, CRLF and CR end a line, and a last line needs no end. */
export function countLines(text: string): number {
  const ends = countOccurrences(text, '\n') + countOccurrences(text, '\r') - countOccurrences(text, '\r\n');
  return ['', '\n', '\r'].includes(text.slice(-1)) ? ends : ends + 1;
}
