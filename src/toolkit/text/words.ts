import { wordsOf } from '../tree/naming/index.js';

/** A character of a script that puts no spaces between words, as a pattern. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]`;

const HAS_UNSPACED = new RegExp(UNSPACED, 'u');
const TOKEN = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])+`, 'gu');

export function isUnspaced(text: string): boolean {
  return HAS_UNSPACED.test(text);
}

/** The words and numbers of a sentence, in lower case. Where words have no spaces, each character is one. */
export function tokensOf(text: string): string[] {
  return text.normalize('NFC').toLowerCase().match(TOKEN) ?? [];
}

const TOO_COMMON = new Set([
  'the',
  'and',
  'for',
  'its',
  'new',
  'all',
  'set',
  'save',
  'file',
  'value',
  'text',
  'name',
  'with',
  'from',
  'default',
]);

/** The words of a field's name that could be met in a prompt: `pub_year` gives pub and year. */
export function tellingWords(name: string): string[] {
  return wordsOf(name).filter((word) => word.length >= 3 && !TOO_COMMON.has(word));
}

/** Equal but for an ending: `centre` and `centred`, `day` and `days`. */
export function sameStem(a: string, b: string): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  return (
    longer.startsWith(shorter) &&
    (longer === shorter || (shorter.length >= 3 && /^(?:s|es|d|ed|ing|er)$/.test(longer.slice(shorter.length))))
  );
}
