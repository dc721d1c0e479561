import { byName } from '../remembering.js';

const partsOf = byName((pattern) => {
  const [first = '', ...middle] = pattern.split('*');
  return { first, last: middle.pop() ?? '', middle };
});

/** Whether `text` is `pattern`, where `*` stands for any characters. It takes linear time whatever the text. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (!pattern.includes('*')) return pattern === text;
  const { first, middle, last } = partsOf(pattern);
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - position >= last.length && text.endsWith(last);
}

export function matchesAnyWildcard(patterns: readonly string[], text: string): boolean {
  return patterns.some((pattern) => matchesWildcard(pattern, text));
}
