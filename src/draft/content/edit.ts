import type { Check, SelectorStrategy, Prompt } from '../../kernel/index.js';
import type { TreeDifference } from '../../toolkit/meaning/comparison/compare-trees.js';
import type { Meaning } from '../../toolkit/meaning/comparison/meaning.js';
import type { Exception } from '../../toolkit/meaning/members/exception.js';
import type { Place } from '../../toolkit/tree/places.js';

/** What one document's content view shows of the demonstration. */
export interface Edit {
  file: string;
  seed: Place;
  end: Place;
  differences: TreeDifference[];
  meaning: Meaning;
  prompt: Prompt;
  strategies: readonly SelectorStrategy[];
  /** No profile or format knows this document, so its rules were inferred. */
  inferred: boolean;
  /** The edit created the document from nothing. */
  fromNothing: boolean;
}

/** One element in the seed and in the end. */
export interface Counterparts {
  before: Place;
  after: Place;
}

/** Something that a solver may do another way. */
export interface Freedom {
  file: string;
  pointer: string;
  what: string;
  reason: string;
}

/** The checks that require one part of an edit, and the exceptions that let it through the guard. */
export interface DraftedPart {
  checks: Check[];
  exceptions: Exception[];
  free: Freedom[];
}

export function joinParts(parts: Partial<DraftedPart>[]): DraftedPart {
  return {
    checks: parts.flatMap(({ checks = [] }) => checks),
    exceptions: parts.flatMap(({ exceptions = [] }) => exceptions),
    free: parts.flatMap(({ free = [] }) => free),
  };
}

export function parentsOf({ before, after }: Counterparts): Counterparts | undefined {
  return before.parent && after.parent && { before: before.parent, after: after.parent };
}

/** From the root down. */
export function lineOf(pair: Counterparts): Counterparts[] {
  const parents = parentsOf(pair);
  return parents ? [...lineOf(parents), pair] : [pair];
}
