/** A number that a prompt gives. */
export interface Quantity {
  value: number;
  /** The unit's English name or symbol where a lexicon knows it, else the word after the number. */
  unit: string;
  /** Every English name and symbol of the unit. */
  unitNames: readonly string[];
  /** It is a small number in words, with no unit of measure, so it counts things: "add one frame". */
  isSpelled: boolean;
}

/** A member, as a prompt may refer to it. */
export interface Subject {
  /** What it is, such as `sheet` or `paragraph`. */
  kind: string;
  /** Its names, or its text. */
  labels: readonly string[];
  /** The names of those that it stands among. */
  siblings?: readonly string[];
}

/** A date with a time, as a file holds it. */
export interface DateTime {
  text: string;
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
}

/**
 * The request, as evidence of what an edit must do. A concept is an entry of the lexicons, named in English, such as
 * `legend` or `trend line`; a name that no lexicon has stands for those very words. Instructions are what the prompt
 * says outside quotes and file names.
 */
export interface Prompt {
  readonly text: string;
  readonly isGiven: boolean;
  /** The code of the lexicon that reads it, such as `de`. */
  readonly language: string | undefined;
  /** It is given, and in a language that has a lexicon. Otherwise its silence on a matter proves nothing. */
  readonly isRead: boolean;
  /** The numbers of its instructions. */
  readonly quantities: readonly Quantity[];
  readonly quotes: readonly string[];
  /** The colours that its instructions name, such as `blue` or `dark red`. */
  readonly colours: readonly string[];

  /** The words of `phrase` stand in the prompt, together and in any case. */
  holds(phrase: string): boolean;
  /** Each word of `name` is somewhere in the prompt, as "Red balloon" is in "the red and the green balloon". */
  names(name: string): boolean;
  quotesExactly(value: string): boolean;
  /** It gives the value as words, as a date or as a colour's name. */
  statesText(value: string): boolean;
  /** The date of a saved date and time, where the prompt gives the day but leaves the time to the application. */
  statedDate(value: string): string | undefined;
  /** It gives both the day and the time. */
  statesMoment(moment: DateTime): boolean;
  /** It gives `#rrggbb` by its code, its three channels or a palette's name. */
  givesColourExactly(colour: string): boolean;
  /** The one of `colours` that `#rrggbb` is a shade of, unless it is given exactly. */
  looseShade(colour: string): string | undefined;

  /** Its language has words for the concept, so that it would be noticed. */
  knows(concept: string): boolean;
  /** The entries for a concept, as its language's lexicon writes them. */
  wordsFor(concept: string): string[];
  /** The words of `text` that it uses too, but for those as common as "the". */
  wordsSharedWith(text: string): string[];
  /** Its instructions use the concept, in whatever way. */
  speaksOf(concept: string): boolean;
  /** They use it other than to say that it doesn't matter: to want it, or to forbid it. Unread ones may, so they do. */
  asksFor(concept: string): boolean;
  /** They use it only to say that it doesn't matter. */
  waives(concept: string): boolean;
  /** They negate it: "no legend", "ohne Legende". */
  forbids(concept: string): boolean;
  /** They ask for one of its kind, and say of none which: "add a transition", "another font". */
  leavesChoiceOf(concept: string): boolean;
  /** The prompt cut down to the sentences, or their parts around "then", that speak of the concept. */
  about(concept: string): Prompt;
  /** One clause of them uses all these concepts. */
  saysTogether(...concepts: string[]): boolean;

  /** It says that a new member's place is the solver's choice. */
  freesPlace(subject?: Subject): boolean;
  /** It says where in a sequence the member goes. An unread one may, so it does. */
  pinsPlace(subject?: Subject): boolean;
  /** It says "under" or "above" of the member, which pins it unless that is said of its section's heading. */
  pinsLoosely(subject?: Subject): boolean;
}
