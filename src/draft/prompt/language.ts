import type { Grammar, Lexicon, Phrases } from '../../kernel/index.js';
import { remembered } from '../../toolkit/remembering.js';
import { sameStem } from '../../toolkit/text/words.js';
import { fold, NEVER, PhraseList, tokenise, type Tokens } from './phrases.js';

const SECTIONS = ['grammar', 'numbers', 'units', 'colours', 'concepts'] as const;
type Section = (typeof SECTIONS)[number];

/** How many tokens `…` stands for. Without spaces, each character is one. */
const GAP = { spaced: 3, unspaced: 6 };

/** All the lexicons of one language, added up. */
export class Language {
  readonly scripts: string[];
  readonly decimalMark: string;
  readonly hasPostpositions: boolean;
  private readonly variants: Map<string, string>;
  private readonly sections = new Map<Section, Map<string, Phrases>>();
  private readonly compiled = new Map<string, PhraseList>();
  private readonly translated = new Map<string, string[]>();

  /** `english` names the concepts. */
  constructor(
    readonly code: string,
    private readonly lexicons: readonly Lexicon[],
    private readonly english?: Language,
  ) {
    this.scripts = lexicons.flatMap(({ scripts = [] }) => scripts);
    this.decimalMark = lexicons.find((one) => one.decimal_mark)?.decimal_mark ?? '.';
    this.hasPostpositions = lexicons.some((one) => one.postpositions);
    const pairs = lexicons.flatMap(({ variants }) => variants?.split(' ') ?? []);
    this.variants = new Map(pairs.map(([from = '', to = '']) => [from, to]));
  }

  get gap(): number {
    return this.scripts.length ? GAP.unspaced : GAP.spaced;
  }

  fold(text: string): string {
    return this.variants.size ? [...fold(text)].map((one) => this.variants.get(one) ?? one).join('') : fold(text);
  }

  tokenise(text: string): Tokens {
    return tokenise(this.fold(text));
  }

  section(name: Section): Map<string, Phrases> {
    return remembered(this.sections, name, () => {
      const entries = new Map<string, Phrases>();
      for (const [key, phrases] of this.lexicons.flatMap((lexicon) => Object.entries(lexicon[name] ?? {})))
        entries.set(key, entries.has(key) ? `${entries.get(key)}, ${phrases}` : phrases);
      return entries;
    });
  }

  entry(section: Section, key: string, slots: Record<string, string> = {}): PhraseList {
    return this.compile(this.section(section).get(key) ?? '', slots);
  }

  grammar(key: keyof Grammar, slots: Record<string, string> = {}): PhraseList {
    return this.entry('grammar', key, slots);
  }

  calendar(list: 'months' | 'weekdays', index: number): PhraseList {
    return this.compile(this.lexicons.map((lexicon) => lexicon[list]?.[index] ?? '').join());
  }

  /** The single words of the whole lexicon, folded, or those of its `foreign` entry. */
  vocabulary(only?: 'foreign'): Set<string> {
    const entries = SECTIONS.flatMap((name) => [...this.section(name)]);
    const phrases = entries.flatMap(([key, some]) => ((key === 'foreign') === (only !== undefined) ? some : []));
    return new Set(fold(phrases.join().replace(/\{\w+\}/g, '')).match(/[\p{L}\p{M}*]+/gu));
  }

  /** The entries for a concept's name or, in another language than English, for any English word such as "centred". */
  translations(word: string): PhraseList[] {
    const phrases = remembered(this.translated, word, () =>
      (['concepts', 'colours', 'units'] as const).flatMap((section) =>
        [...this.section(section)].flatMap(([key, found]) => (this.standsFor(section, key, word) ? [found] : [])),
      ),
    );
    return phrases.map((one) => this.compile(one));
  }

  private standsFor(section: Section, key: string, word: string): boolean {
    const { english } = this;
    if (key === word || !english) return key === word;
    if (this.section('concepts').has(word)) return false;
    return sameStem(key, word.toLowerCase()) || english.entry(section, key).isAllOf(english.tokenise(word));
  }

  private compile(phrases: Phrases, slots: Record<string, string> = {}): PhraseList {
    return remembered(this.compiled, `${phrases}\n${Object.values(slots).join('\n')}`, () => {
      // A concept that refers to itself finds this in its place.
      this.compiled.set(`${phrases}\n`, new PhraseList('', () => NEVER, 0));
      const slot = (name: string): string => slots[name] ?? this.entry('concepts', name).source;
      return new PhraseList(phrases, slot, this.gap);
    });
  }
}

const known = new WeakMap<readonly Lexicon[], Language[]>();

/** English comes first. */
export function languagesOf(lexicons: readonly Lexicon[]): Language[] {
  return remembered(known, lexicons, () => {
    const of = (code: string): Lexicon[] => lexicons.filter(({ language }) => language === code);
    const english = new Language('en', of('en'));
    const others = new Set(lexicons.map(({ language }) => language).filter((code) => code !== 'en'));
    return [english, ...[...others].map((code) => new Language(code, of(code), english))];
  });
}
