const PARTS_AT_ONCE = 10_000;

export function countOccurrences(text: string, part: string): number {
  let count = 0;
  for (let index = text.indexOf(part); index >= 0; index = text.indexOf(part, index + part.length)) count++;
  return count;
}

/** `text.replace` with a global pattern. The built-in holds every match at once, which millions of them can't afford. */
export function replaceEach(text: string, pattern: RegExp, replacement: (match: RegExpExecArray) => string): string {
  const done: string[] = [];
  let parts: string[] = [];
  let position = 0;
  for (pattern.lastIndex = 0; ; pattern.lastIndex = position) {
    const match = pattern.exec(text);
    if (!match) return position === 0 ? text : done.join('') + parts.join('') + text.slice(position);
    parts.push(text.slice(position, match.index), replacement(match));
    position = match.index + match[0].length;
    if (parts.length > PARTS_AT_ONCE) {
      done.push(parts.join(''));
      parts = [];
    }
  }
}
