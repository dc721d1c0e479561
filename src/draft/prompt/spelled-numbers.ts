// "twenty-five", "zweieinhalb", "quatre-vingt-dix", "1万2000", "三分之一".
import { remembered } from '../../toolkit/remembering.js';
import { UNSPACED } from '../../toolkit/text/words.js';
import type { Language } from './language.js';
import { fold } from './phrases.js';

/** A number, and where its text ends. */
export interface Numeral {
  value: number;
  end: number;
}

/** A word for a number, or one that joins two, or one that puts a denominator before its numerator. */
type Word = number | 'and' | 'parts of';

interface Vocabulary {
  words: Map<string, Word>;
  word: RegExp;
  run: RegExp;
}

const LETTER = String.raw`(?:(?!${UNSPACED})\p{L})`;
const vocabularies = new WeakMap<Language, Vocabulary>();

function vocabularyOf(language: Language): Vocabulary {
  const entries = (phrases: string | undefined, word: Word): [string, Word][] =>
    (phrases ?? '').split(',').flatMap((one) => (one.trim() ? [[keyOf(fold(one)), word]] : []));
  const grammar = language.section('grammar');
  const numbers = [...language.section('numbers')].flatMap(([value, phrases]) => entries(phrases, valueOf(value)));
  const joiners = [...entries(grammar.get('number_joiners'), 'and'), ...entries(grammar.get('parts_of'), 'parts of')];
  const anyOf = (some: [string, Word][]): string =>
    some
      .map(([key]) => key.replace(/[^\p{L}\p{M}\p{N} ]/gu, '').replaceAll(' ', '[ -]'))
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .join('|') || '(?!)';
  const number = String.raw`(?:\d+(?:[.,]\d+)?(?!\d)|${anyOf(numbers)})`;
  return {
    words: new Map([...joiners, ...numbers]),
    word: new RegExp(String.raw`\d+(?:[.,]\d+)?|${anyOf([...numbers, ...joiners])}`, 'gu'),
    run: new RegExp(
      String.raw`(?<!${LETTER}|[\d#.])${number}(?:[ -]?(?:(?:${anyOf(joiners)})[ -]?)?${number}){0,12}(?!(?<=${LETTER})${LETTER})`,
      'gu',
    ),
  };
}

const keyOf = (words: string): string => words.trim().replaceAll('-', ' ');

function valueOf(key: string): number {
  const [above = NaN, below = 1] = key.split('/').map(Number);
  return above / below;
}

/** The numbers in folded text that have a word in them. */
export function spelledNumbers(text: string, language: Language): Numeral[] {
  const { words, word, run } = remembered(vocabularies, language, () => vocabularyOf(language));
  return [...text.matchAll(run)].flatMap(({ 0: found, index }) => {
    const parts = (found.match(word) ?? []).map(keyOf);
    if (!parts.some((part) => typeof words.get(part) === 'number' || words.get(part) === 'parts of')) return [];
    const items = parts.map((part) => words.get(part) ?? Number(part.replace(',', '.')));
    // Digits take a multiplier or a fraction, and no other word: "30 ein" is not 31.
    if (/^\d/.test(found) && Number.isInteger(items[1]) && Number(items[1]) < 10) return [];
    return compose(items, language.scripts.length ? 10 : 100).map((value) => ({ value, end: index + found.length }));
  });
}

/** Folded text, with each whole number in digits. */
export function withDigits(text: string, language: Language): string {
  return text.replace(remembered(vocabularies, language, () => vocabularyOf(language)).run, (found) => {
    const [first, second] = spelledNumbers(found, language);
    return first && !second && Number.isInteger(first.value) ? String(first.value) : found;
  });
}

/** Words that can't make one number, as in "two and five", make several. */
function compose(items: Word[], leastMultiplier: number): number[] {
  const split = items.indexOf('parts of');
  if (split >= 0) {
    const [below, above] = [items.slice(0, split), items.slice(split + 1)].map((side) =>
      compose(side, leastMultiplier),
    );
    return [(above?.[0] ?? NaN) / (below?.at(-1) ?? NaN)];
  }
  const numbers: number[][] = [];
  for (const [index, item] of items.entries()) {
    if (typeof item !== 'number') continue;
    const [terms, isJoined] = [numbers.at(-1), items[index - 1] === 'and'];
    const last = terms?.at(-1) ?? NaN;
    const multiplies =
      item < 1 ? item > 0 && (item !== 0.5 || last === 1) : item >= leastMultiplier && isPowerOfTen(item);
    if (terms && multiplies && !isJoined && (item < 1 || last < item)) {
      const smaller = item < 1 ? terms.length - 1 : terms.findLastIndex((term) => term > item) + 1;
      terms.push(sum(terms.splice(smaller)) * item);
    } else if (terms && follows(last, item, isJoined)) terms.push(item);
    else numbers.push([item]);
  }
  return numbers.map(sum);
}

/** "twenty-one", "ein-und-zwanzig", "two and a half". */
function follows(last: number, item: number, isJoined: boolean): boolean {
  if (item > 0 && item < 1) return last >= 1;
  return (last >= 10 && last % 10 === 0 && item < last) || (isJoined && last < 10 && item >= 20 && item < 100);
}

const isPowerOfTen = (value: number): boolean => Number.isInteger(Math.log10(value));
const sum = (terms: number[]): number => terms.reduce((a, b) => a + b, 0);
