import type { DateTime, Lexicon, Prompt, Quantity, Subject } from '../../kernel/index.js';
import { remembered } from '../../toolkit/remembering.js';
import { colourNames } from '../../toolkit/text/colours.js';
import { datePartOf } from '../../toolkit/text/days.js';
import { dateTimesIn } from '../../toolkit/text/refused-values.js';
import { isUnspaced, sameStem, tokensOf } from '../../toolkit/text/words.js';
import { builtInLexicons } from './built-in-lexicons.js';
import { clausesOf, type Clause } from './clauses.js';
import { coloursIn, givesExactly, shadeAmong } from './colours.js';
import { Calendar } from './dates.js';
import { detectLanguage } from './detect-language.js';
import { instructionsIn, quotesIn, stepsIn } from './instructions.js';
import { languagesOf, type Language } from './language.js';
import { PhraseList, type Tokens } from './phrases.js';
import { isSaidOf } from './placement.js';
import { quantitiesIn } from './quantities.js';

/** How the instructions use a concept. */
type Stance = 'wanted' | 'forbidden' | 'waived' | 'absent';

/** A draft, its validation and its audit all read the same prompt. */
let latest: { prompt: Prompt; lexicons: readonly Lexicon[] } | undefined;

/** `lexicons` are the registry's. */
export function readPrompt(text = '', lexicons: readonly Lexicon[] = builtInLexicons()): Prompt {
  if (latest?.prompt.text !== text || latest.lexicons !== lexicons)
    latest = { prompt: new ReadPrompt(text, languagesOf(lexicons)), lexicons };
  return latest.prompt;
}

class ReadPrompt implements Prompt {
  readonly language: string | undefined;
  readonly quantities: Quantity[];
  readonly quotes: string[];
  /** The prompt's language or, for its digits and borrowed words, English. */
  private readonly words: Language;
  private readonly english: Language;
  private readonly instructions: Tokens;
  private readonly clauses: Clause[];
  private readonly calendar: Calendar;
  private readonly spaced: string;
  private readonly stances = new Map<string, Stance>();
  private namedColours?: string[];

  constructor(
    readonly text: string,
    private readonly languages: Language[],
    known?: Language,
  ) {
    const instructions = instructionsIn(text);
    const detected = known ?? (this.isGiven ? detectLanguage(instructions, languages) : undefined);
    this.english = languages[0]!;
    this.words = detected ?? this.english;
    this.language = detected?.code;
    this.quotes = quotesIn(text);
    this.quantities = quantitiesIn(instructions, this.words, this.english);
    this.instructions = this.words.tokenise(instructions);
    this.clauses = clausesOf(this.instructions, this.words);
    this.calendar = new Calendar(text, this.words);
    this.spaced = ` ${tokensOf(text).join(' ')} `;
  }

  get isGiven(): boolean {
    return this.text.trim() !== '';
  }

  get isRead(): boolean {
    return this.language !== undefined;
  }

  get colours(): string[] {
    return (this.namedColours ??= coloursIn(this.instructions, this.words));
  }

  holds(phrase: string): boolean {
    const tokens = phrase.length <= 2 * this.text.length ? tokensOf(phrase) : [];
    return tokens.length > 0 && this.spaced.includes(` ${tokens.join(' ')} `);
  }

  names(name: string): boolean {
    if (name.length > this.text.length || !/\p{L}{2}/u.test(name)) return false;
    if (isUnspaced(name)) return this.holds(name);
    const own = this.spaced.split(' ');
    return tokensOf(name).every((token) => own.some((word) => sameStem(word, token)));
  }

  quotesExactly(value: string): boolean {
    return this.quotes.includes(value);
  }

  statesText(value: string): boolean {
    return (
      this.holds(value) ||
      this.calendar.givesDayOf(value) ||
      colourNames(value).some((name) => this.colours.some((named) => named.endsWith(name))) ||
      (/^#[0-9a-f]{6}$/i.test(value) && this.givesColourExactly(value))
    );
  }

  statedDate(value: string): string | undefined {
    const leavesTheTime = dateTimesIn(value).some((moment) => !this.statesMoment(moment));
    return leavesTheTime && this.calendar.givesDayOf(value) ? datePartOf(value) : undefined;
  }

  statesMoment(moment: DateTime): boolean {
    return this.text.includes(moment.text) || this.calendar.givesMoment(moment);
  }

  givesColourExactly(colour: string): boolean {
    return givesExactly(colour, this.text, this.quotes, this.words);
  }

  looseShade(colour: string): string | undefined {
    const name = shadeAmong(this.colours, colour);
    return name && this.isRead && !this.givesColourExactly(colour) ? name : undefined;
  }

  knows(concept: string): boolean {
    return this.language === 'en' || (this.isRead && this.words.translations(concept).length > 0);
  }

  wordsFor(concept: string): string[] {
    return this.words.section('concepts').get(concept)?.split(/,\s*/) ?? [];
  }

  wordsSharedWith(text: string): string[] {
    const [own, common] = [this.spaced.split(' '), this.words.grammar('common')];
    return [...new Set(tokensOf(text))].filter(
      (token) => own.some((word) => sameStem(word, token)) && !common.isIn(this.words.tokenise(token)),
    );
  }

  speaksOf(concept: string): boolean {
    return this.stanceOn(concept) !== 'absent';
  }

  asksFor(concept: string): boolean {
    return this.isUnread || this.stanceOn(concept) === 'wanted' || this.forbids(concept);
  }

  waives(concept: string): boolean {
    return !this.isUnread && this.stanceOn(concept) === 'waived';
  }

  forbids(concept: string): boolean {
    return this.stanceOn(concept) === 'forbidden';
  }

  leavesChoiceOf(concept: string): boolean {
    const lists = this.phrasesFor(concept);
    const it = `(?:${lists.map(({ source }) => source).join('|')})`;
    return this.isRead && lists.length > 0 && this.words.entry('concepts', 'any one', { it }).isIn(this.instructions);
  }

  about(concept: string): Prompt {
    if (!this.isRead) return this;
    const within = (text: string): Prompt => new ReadPrompt(text, this.languages, this.words);
    const steps = stepsIn(this.text, (this.words.section('grammar').get('then') ?? '').split(','));
    return within(steps.filter((step) => within(step).speaksOf(concept)).join(' '));
  }

  saysTogether(...concepts: string[]): boolean {
    const lists = concepts.map((concept) => this.phrasesFor(concept));
    return this.clauses.some(
      ({ tokens, isWaived }) => !isWaived && lists.every((one) => one.some((list) => list.isIn(tokens))),
    );
  }

  freesPlace(subject?: Subject): boolean {
    return this.isRead && (isSaidOf('anywhere', subject, this.instructions, this.words) || this.waives('a place'));
  }

  pinsPlace(subject?: Subject): boolean {
    return this.isUnread || this.pins(['place in a sequence'], subject);
  }

  pinsLoosely(subject?: Subject): boolean {
    return this.pins(['below', 'above'], subject);
  }

  private get isUnread(): boolean {
    return this.isGiven && !this.isRead;
  }

  private pins(concepts: string[], subject?: Subject): boolean {
    return !this.freesPlace(subject) && concepts.some((one) => isSaidOf(one, subject, this.instructions, this.words));
  }

  private stanceOn(concept: string): Stance {
    return remembered(this.stances, concept, () => {
      const lists = this.phrasesFor(concept).filter((list) => list.isIn(this.instructions));
      if (lists.length === 0) return 'absent';
      const it = `(?:${lists.map(({ source }) => source).join('|')})`;
      const [negation, any] = [this.words.grammar('negation', { it }), this.words.grammar('any', { it })];
      const using = this.clauses.filter(({ tokens }) => lists.some((list) => list.isIn(tokens)));
      const demanding = using.filter(({ isWaived }) => !isWaived).map(({ tokens }) => tokens);
      if (demanding.some((tokens) => negation.isIn(tokens))) return 'forbidden';
      const isWanted = demanding.some((tokens) => lists.some((list) => list.isIn(any.removeFrom(tokens))));
      // A phrase that spans clauses is in none of them.
      return isWanted || using.length === 0 ? 'wanted' : 'waived';
    });
  }

  /** Its entries, and the English words themselves, which any language may borrow. */
  private phrasesFor(concept: string): PhraseList[] {
    const entries = this.words.translations(concept);
    if (this.words === this.english && entries.length > 0) return entries;
    const own = new Set(this.instructions.split(' '));
    const forms = this.english
      .tokenise(concept.replaceAll('*', ''))
      .trim()
      .split(' ')
      .map((word) => [...own].filter((token) => /^[\p{L}\d]+$/u.test(token) && sameStem(token, word)).join('|'));
    return forms.includes('') ? entries : [...entries, new PhraseList(forms.join(' '), () => '', 0)];
  }
}
