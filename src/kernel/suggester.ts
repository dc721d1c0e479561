import type { Check } from './check-kind.js';
import type { Difference, Step, ValueChange } from './diff-rule.js';
import type { ChangePlace, NoiseClassifier } from './noise-classifier.js';
import type { SelectorStrategy } from './selector-strategy.js';
import type { Json, Pointer, ReadResult } from './views.js';

/** A file whose state differs between the seed and the end. */
export interface ChangedFile {
  path: string;
  /** Undefined at the end that lacks the file. */
  before?: ReadResult;
  after?: ReadResult;
  /** Undefined when the two ends have no views to compare. */
  difference?: Difference;
}

export interface Suggestion {
  check: Check;
  /** Where in a tree or a JSON value the check reads. */
  step?: Step;
}

export interface SuggestionContext {
  /** The changed values that want a check, with whatever was added whole given through its members. */
  changes: readonly ValueChange[];
  /** The file's changes that are noise. */
  noise: readonly ValueChange[];
  /** What was kept of the earlier suggesters' checks for this file. */
  earlier: readonly Suggestion[];
  strategies: readonly SelectorStrategy[];
  noiseAt(place: ChangePlace): NoiseClassifier | undefined;
  /** Whether the export takes a check that wants this value. */
  accepts(value: Json): boolean;
  /** Reports an element whose changed text is too long for a check. */
  tooLong(pointer: Pointer): void;
}

/** Proposes checks, best first. The draft keeps those that the export accepts, until it is full. */
export interface Suggester {
  name: string;
  /** Its checks are guards, which pass at both ends. */
  guards?: boolean;
  suggest(file: ChangedFile, context: SuggestionContext): Iterable<Suggestion>;
}
