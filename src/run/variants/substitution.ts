// Puts new values where the old ones stand whole: 12 in "12d", but not in "120", "3.12" or "B12".

export interface Swap {
  from: string;
  to: string;
}

/** Scripts that put no spaces between words have no edges to respect. */
const LETTER = '(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}])[\\p{L}\\p{M}]';
const NUMBER_AMONG_WORDS = /^[^\d-]*?(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|-?\d+(?:\.\d+)?)\D*$/;

function patternOf(value: string): string {
  const [isLetter, isDigit] = [new RegExp(`^${LETTER}$`, 'u'), /^\d$/];
  const [first = '', last = first] = [[...value][0], [...value].at(-1)];
  const before = isDigit.test(first) ? `(?<!${LETTER}|\\d|\\d[.,])` : isLetter.test(first) ? `(?<!${LETTER}|\\d)` : '';
  const after = isDigit.test(last) ? '(?![.,]?\\d)' : isLetter.test(last) ? `(?!${LETTER}|\\d)` : '';
  return before + value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + after;
}

export function standsIn(text: string, value: string): boolean {
  return new RegExp(patternOf(value), 'u').test(text);
}

/** All at once, so that one's new value is never taken for another's old one. */
export function substituted(text: string, swaps: readonly Swap[]): string {
  if (swaps.length === 0) return text;
  const longestFirst = swaps.toSorted((a, b) => b.from.length - a.from.length);
  const any = new RegExp(longestFirst.map(({ from }) => patternOf(from)).join('|'), 'gu');
  return text.replace(any, (found) => swaps.find(({ from }) => from === found)?.to ?? found);
}

/** A prompt says "$1,250.50" or "12 days" of what is typed as 1250.50 or 12. */
export function bareNumber(value: string): string | undefined {
  return NUMBER_AMONG_WORDS.exec(value)?.[1]?.replaceAll(',', '');
}
