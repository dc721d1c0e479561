// Text and phrases are cut into the same tokens, so that one pattern serves languages with and without spaces.
import type { Phrases } from '../../kernel/index.js';
import { UNSPACED } from '../../toolkit/text/words.js';
import { QUOTE } from './instructions.js';

/** Tokens, with a space before and after each. */
export type Tokens = string;

/** What `{name}` stands for, as a pattern. */
export type Slots = (name: string) => string;

export interface Span {
  start: number;
  end: number;
}

export const CLAUSE_MARKS = '.,;:!?()';
export const NEVER = '(?!)';

const TOKEN = new RegExp(
  String.raw`${UNSPACED}|\d+(?:[.,:]\d+)*|(?:(?!${UNSPACED})[\p{L}\p{M}*])+|[${CLAUSE_MARKS}${QUOTE}%°"]`,
  'gu',
);

/** In lower case, without accents, and with the plain form of each digit, fraction and mark. */
export function fold(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[ß⁄。、\n]/g, (mark) => ({ ß: 'ss', '⁄': '/', '、': ', ' })[mark] ?? '. ');
}

export function tokenise(folded: string): Tokens {
  return ` ${(folded.match(TOKEN) ?? []).map((token) => `${token} `).join('')}`;
}

/** The pattern of exactly these words. */
export function literal(words: string): string {
  return tokenise(fold(words))
    .slice(1)
    .replace(/[.?()]/g, '\\$&')
    .replaceAll('*', '[^ ]*');
}

/** One entry of a lexicon, ready to be looked for. */
export class PhraseList {
  readonly source: string;
  private readonly pattern: RegExp;
  private readonly exceptions: RegExp;

  /** `gap` is how many tokens `…` may stand for. */
  constructor(phrases: Phrases, slots: Slots, gap: number) {
    const all = phrases.split(',').flatMap((phrase) => phrase.trim() || []);
    const anyOf = (some: string[]): string =>
      `(?:${some.map((phrase) => patternOf(phrase, slots, gap)).join('|') || NEVER})`;
    this.source = anyOf(all.filter((phrase) => !phrase.startsWith('!')));
    this.pattern = new RegExp(`(?<= )${this.source}`, 'g');
    const exceptions = all.filter((phrase) => phrase.startsWith('!')).map((phrase) => phrase.slice(1));
    this.exceptions = new RegExp(`(?<= )${anyOf(exceptions)}`, 'g');
  }

  spansIn(tokens: Tokens): Span[] {
    const masked = tokens.replace(this.exceptions, (found) => found.replace(/[^ ]/g, '_'));
    return [...masked.matchAll(this.pattern)]
      .filter(([found]) => found !== '')
      .map(({ 0: found, index }) => ({
        start: index,
        end: index + found.length,
      }));
  }

  isIn(tokens: Tokens): boolean {
    return this.spansIn(tokens).length > 0;
  }

  /** The tokens are one of its phrases, and no more. */
  isAllOf(tokens: Tokens): boolean {
    return this.spansIn(tokens).some(({ start, end }) => start === 1 && end === tokens.length);
  }

  removeFrom(tokens: Tokens, leaving = ''): Tokens {
    return this.spansIn(tokens).reduceRight(
      (rest, { start, end }) => rest.slice(0, start) + leaving + rest.slice(end),
      tokens,
    );
  }
}

function patternOf(phrase: string, slots: Slots, gap: number): string {
  const wordPattern = (word: string): string => {
    if (word === '…') return `(?:[^ ${CLAUSE_MARKS}]+ ){0,${gap}}?`;
    if (word === '#') return String.raw`\d[^ ]* `;
    if (word === '$') return `(?=[${CLAUSE_MARKS}] |$)`;
    return word.startsWith('{') ? slots(word.slice(1, -1).replaceAll('_', ' ')) : literal(word) || NEVER;
  };
  return phrase
    .split(/\s+/)
    .map(
      (word) => `(?:${word.replace(/\?$/, '').split('|').map(wordPattern).join('|')})${word.endsWith('?') ? '?' : ''}`,
    )
    .join('');
}
