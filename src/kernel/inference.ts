import type { ContentRule } from './content-rule.js';
import type { Place, TreeDifference } from './tree-difference.js';
import type { Element } from './views.js';

/**
 * Proposes rules for a document that no format and no profile describes. Inferences are asked in order, and each sees
 * the saves as the rules of those before it leave them. None sees the prompt.
 */
export interface Inference {
  name: string;
  infer(samples: Samples): ContentRule[];
}

/** The saves of one document. */
export interface Saves {
  /** Undefined for a document that the edit created. */
  seed: Element | undefined;
  end: Element;
  /** Other right solutions. */
  also: Element[];
  /** The seed, saved with no edit. */
  resaved: Element[];
  /** The file holds an application's settings, not a user's work. */
  isApplicationState?: boolean;
}

/** The saves under some rules, with what is looked up in them remembered. */
export interface Samples {
  readonly saves: Saves;
  readonly rules: readonly ContentRule[];
  /** The seed, if there is one, and the end. */
  readonly ends: Element[];
  /** The tags in those, sorted. */
  readonly tags: string[];
  placesIn(tree: Element, tag: string): Place[];
  /** In the seed and the end together. */
  placesOf(tag: string): Place[];
  /** Each attribute of a tag with all its values, in the seed and the end together. */
  valuesOf(tag: string): Map<string, string[]>;
  /** From the seed to a save, by default the end. */
  differences(save?: Element): TreeDifference[];
  /** The same saves under further rules, to see what those would do. */
  under(rules: ContentRule[]): Samples;
}
