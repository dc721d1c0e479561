import type { Prompt, Quantity } from '../../kernel/index.js';
import { datePartOf } from '../../toolkit/text/days.js';
import { PLACEMENT } from './placement.js';
import { isRefusedValue } from '../../toolkit/text/refused-values.js';
import { colourNames } from './colours.js';
import { writesDay } from './dates.js';
import { quantitiesIn } from './quantities.js';
import { sameStem, tokensOf } from '../../toolkit/text/words.js';

const QUOTED = /"[^"]*"|“[^”]*”|«[^»]*»|`[^`]*`|(?<![\p{L}\p{N}])['‘][^'’]+['’](?![\p{L}\p{N}])/gu;
const FILE_NAME = /[\p{L}\p{N}_~/-]*\p{L}[\p{L}\p{N}_/-]*\.[A-Za-z][A-Za-z0-9]{1,8}\b/gu;
const CLAUSE = /\([^()]*\)|(?:[^.;!?()]|\.(?=\S))+/g;
const INDIFFERENT =
  /(?:not|n['’]t) (?:matter|mind|care|important)|up to you|your (?:own )?choice|unimportant|irrelevant|\b(?:is|are) (?:free|fine)\b|\byou (?:like|want|wish|prefer)\b/i;

export function readPrompt(text = ''): Prompt {
  return new ReadPrompt(text);
}

class ReadPrompt implements Prompt {
  readonly language = 'en';
  /** Outside quotes and file names: the words that instruct. */
  readonly instructions: string;
  /** Its numbers, outside quotes and file names. */
  readonly quantities: Quantity[];
  readonly quotes: string[];
  private readonly spaced: string;
  private readonly demanded: string[];
  private readonly waived: string[];

  constructor(readonly text = '') {
    this.quotes = (text.match(QUOTED) ?? []).map((quote) => quote.slice(1, -1));
    this.instructions = text.replace(QUOTED, ' … ').replace(FILE_NAME, ' … ');
    this.quantities = quantitiesIn(this.instructions);
    this.spaced = ` ${tokensOf(text).join(' ')} `;
    const clauses = this.instructions.match(CLAUSE) ?? [];
    this.demanded = tokensOf(clauses.filter((clause) => !INDIFFERENT.test(clause)).join(' '));
    this.waived = tokensOf(clauses.filter((clause) => INDIFFERENT.test(clause)).join(' '));
  }

  get isGiven(): boolean {
    return this.text.trim() !== '';
  }

  get isRead(): boolean {
    return this.isGiven;
  }

  /** The words of `phrase` stand in the prompt, together and in any case. */
  holds(phrase: string): boolean {
    const tokens = phrase.length <= 2 * this.text.length ? tokensOf(phrase) : [];
    return tokens.length > 0 && this.spaced.includes(` ${tokens.join(' ')} `);
  }

  /** Each word of `name` is somewhere in the prompt, as "Red balloon" is in "the red and the green balloon". */
  names(name: string): boolean {
    const tokens = name.length <= this.text.length ? tokensOf(name) : [];
    const own = this.spaced.split(' ');
    return (
      /\p{L}{2}/u.test(name) && tokens.length > 0 && tokens.every((token) => own.some((word) => sameStem(word, token)))
    );
  }

  quotesExactly(value: string): boolean {
    return this.quotes.includes(value);
  }

  /** It gives the value as words, as a date or as a colour's name. */
  statesText(value: string): boolean {
    return this.holds(value) || writesDay(this.text, value) || colourNames(value).some((name) => this.asksFor(name));
  }

  /** The date of a saved date and time, where the prompt gives the day but leaves the time to the application. */
  statedDate(value: string): string | undefined {
    return isRefusedValue(value, this.text) && writesDay(this.text, value) ? datePartOf(value) : undefined;
  }

  /** It uses the word or phrase, other than to say that it doesn't matter. */
  asksFor(phrase: string): boolean {
    return containsPhrase(this.demanded, phrase);
  }

  /** It uses the word only to say that it doesn't matter. */
  waives(word: string): boolean {
    return containsPhrase(this.waived, word) && !this.asksFor(word);
  }

  speaksOf(concept: string): boolean {
    return PLACEMENT.get(concept)?.test(this.instructions) ?? (this.asksFor(concept) || this.waives(concept));
  }

  forbids(concept: string): boolean {
    return ['no', 'without', 'without a', 'without the'].some((word) => this.asksFor(`${word} ${concept}`));
  }

  freesPlace(): boolean {
    return (
      this.speaksOf('anywhere') || ['position', 'place', 'order', 'where', 'location'].some((word) => this.waives(word))
    );
  }

  pinsPlace(): boolean {
    return !this.freesPlace() && this.speaksOf('place in a sequence');
  }

  pinsLoosely(): boolean {
    return !this.freesPlace() && (this.speaksOf('below') || this.speaksOf('above'));
  }
}

function containsPhrase(tokens: string[], phrase: string): boolean {
  const words = tokensOf(phrase);
  return (
    words.length > 0 &&
    tokens.some((_, start) => words.every((word, offset) => sameStem(tokens[start + offset] ?? '', word)))
  );
}
