import type { Element } from './views.js';

export type NoiseNote = 'view_state' | 'renumbered' | 'volatile' | 'timestamp' | 'upkeep';

/** Where a value changed, in any tree. A JSON value's or a setting's keys stand in the trail as empty elements. */
export interface ChangePlace {
  /** The archive entry that holds the tree. */
  entry?: string;
  /** From the root down to the element that holds the value, or that came or went whole. */
  trail: readonly Element[];
  /** The trail's last element as the seed holds it, where both ends do. */
  earlier?: Element;
  /** Absent for the element's text, and for the element itself. */
  attribute?: string;
  /** Absent at the end that lacks the value, and for an element that holds other elements. */
  before?: string;
  after?: string;
  /** The attribute is an identifier that the application numbers by position. */
  numberedByPosition?: boolean;
  /** Another entry of the archive holds an edit. */
  besideEdit?: boolean;
}

/** Tells what an application writes as it saves from what its user did. Classifiers are asked in order. */
export interface NoiseClassifier {
  name: string;
  note: NoiseNote;
  /** Why such a change is set aside, as a draft shows it. */
  reason: string;
  matches(place: ChangePlace): boolean;
}

/** A classifier as data, for one format or application. Every condition given must hold; `*` stands for any characters. */
export interface NoiseRule {
  note: NoiseNote;
  reason: string;
  /** Names of archive entries. */
  entries?: string[];
  /** Tags, one of which is on the way to the change. */
  within?: string[];
  /** Names of attributes. */
  attributes?: string[];
}
