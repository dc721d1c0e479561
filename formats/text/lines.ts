/** Yields each line without its end. LF, CRLF and CR end a line, and a last line needs no end. */
export function* linesOf(text: string): Generator<string> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0; start < text.length; start = lineEnd.lastIndex) {
    const end = lineEnd.exec(text);
    yield text.slice(start, end?.index);
    if (!end) return;
  }
}

export function countLines(text: string): number {
  let count = /[\r\n]|^$/.test(text.slice(-1)) ? 0 : 1;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '\n' || (text[index] === '\r' && text[index + 1] !== '\n')) count++;
  }
  return count;
}
