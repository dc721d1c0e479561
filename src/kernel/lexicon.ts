/**
 * Phrases, parted by commas. Case, accents, hyphens and apostrophes mean nothing. In a phrase, `a|b` is either word, `a?`
 * an optional one, `*` any letters, `#` a number, `…` a few words, `$` the end of a clause, and `{name}` any phrase of
 * that concept. Where a phrase that starts with `!` stands, the others don't count.
 */
export type Phrases = string;

/** How a language builds a request. `{it}` stands for the concept that is asked about. */
export interface Grammar {
  /** Frequent words that say nothing of the task. They help to tell the language. */
  common: Phrases;
  /** Frequent words of similar languages, which tell against it. */
  foreign: Phrases;
  /** Words that make a clause an instruction of its own: "add", "must". */
  verbs: Phrases;
  and: Phrases;
  /** Words at which a new clause starts: "but", "as long as". */
  but: Phrases;
  /** Plain words at which the next step starts. */
  then: Phrases;
  /** What says that the things in its clause don't matter. */
  indifferent: Phrases;
  /** What leaves one thing open: "in any {it}". */
  any: Phrases;
  negation: Phrases;
  /** What stands inside a number: "and", in "two and a half". */
  number_joiners: Phrases;
  /** What stands between a denominator and its numerator, where the denominator comes first. */
  parts_of: Phrases;
  /** A day, with `{day}` and `{month}`, or `{month_number}`. */
  dates: Phrases;
  /** A day of the month alone: "{day} th". */
  days: Phrases;
  /** A whole hour, with `{hour}` out of 24, or `{clock}` out of 12 and `{half}` for `am` or `pm`. */
  hours: Phrases;
  /** A time, with `{minute}` too. */
  times: Phrases;
  am: Phrases;
  pm: Phrases;
  noon: Phrases;
}

/** The words of one language. It is data: a JSON file. Lexicons of the same language add up. */
export interface Lexicon {
  /** The file's name. */
  name: string;
  /** Its code, such as `de`. */
  language: string;
  decimal_mark?: '.' | ',';
  /** For a language written without spaces, its Unicode scripts, such as `Han`. */
  scripts?: string[];
  /** A word of place follows the thing that it refers to. */
  postpositions?: boolean;
  /** Pairs of characters, parted by spaces, of which the first is read as the second. */
  variants?: string;
  grammar?: Partial<Grammar>;
  /** Each word for a number or a fraction, by value. Those from 100 on multiply, and so does 10 without spaces. */
  numbers?: Record<string, string>;
  /** By the unit's English name or symbol. */
  units?: Record<string, Phrases>;
  /** From January. */
  months?: Phrases[];
  /** From Sunday. */
  weekdays?: Phrases[];
  /** By the colour's English name. */
  colours?: Record<string, Phrases>;
  /** By the concept's English name. */
  concepts?: Record<string, Phrases>;
}
