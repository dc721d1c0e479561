import type { ChangePlace, NoiseClassifier } from './noise-classifier.js';
import type { SelectorStrategy } from './selector-strategy.js';
import type { Element, Json, JsonObject, Pointer, Shape, ViewsByShape } from './views.js';

/** A list's member that a selector names at both ends. */
export interface NamedMember {
  pointer: Pointer;
  /** The attributes or fields in its selector. */
  namedBy: readonly string[];
  before: Json;
  after: Json;
}

/** An element on the way to a change, as each end holds it. A JSON value stands here as an empty element. */
export interface Step {
  parent?: Step;
  pointer: Pointer;
  before?: Element;
  after?: Element;
  /** The attributes in its selector: none when its tag names it, and undefined when nothing does. */
  namedBy: readonly string[] | undefined;
  /** The pointer takes a position, at this step or above. */
  byPosition: boolean;
  /** The other members of its tag that a selector names at both ends, nearest first. */
  likeSiblings?(): Iterable<NamedMember>;
}

export interface ValueChange {
  kind: 'added' | 'changed' | 'removed';
  /** `value` is a JSON value or a setting, and `order` a place in a list that another member has taken. */
  target: 'attribute' | 'text' | 'element' | 'value' | 'entry' | 'order';
  pointer: Pointer;
  before?: Json;
  after?: Json;
  /** The element that holds the attribute or the text, or else the changed thing itself. */
  step: Step;
  /** The archive entry that it lies in, or is. */
  entry?: string;
  place: ChangePlace;
  /** For a rename, the pointer that named the element by its old name. */
  formerPointer?: Pointer;
  /** For a value that only position reaches, the nearest list around it that a check can name, as the end holds it. */
  list?: { pointer: Pointer; after: Json };
  /** For an entry or a JSON value added whole, its members. */
  members?(): ValueChange[];
  /** Set once the change is classified. */
  noise?: NoiseClassifier;
}

export interface LineChanges {
  kind: 'lines';
  /** Each line once. */
  added: string[];
  removed: string[];
  /** The lines at both ends whose number of occurrences changed. */
  line_counts: { line: string; before: number; after: number }[];
}

export interface TableChanges {
  table: string;
  primary_key: string[];
  added: JsonObject[];
  removed: JsonObject[];
  changed: { before: JsonObject; after: JsonObject }[];
  /** Null at the end that lacks the table. */
  row_count: { before: number | null; after: number | null };
}

export type Difference =
  LineChanges | { kind: 'values' | 'keys'; changes: ValueChange[] } | { kind: 'rows'; tables: TableChanges[] };

export interface DiffContext {
  strategies: readonly SelectorStrategy[];
  /** Where the views lie: empty for a file's own, or the pointer to an entry's. */
  pointer: Pointer;
  entry?: string;
  /** A rule may stop looking once one view has shown this many changes. */
  mostChanges?: number;
  /** Compares the views of an archive's entry by the rule for their shape. */
  compareEntry(
    shape: Shape,
    before: Json | undefined,
    after: Json | undefined,
    at: Pick<DiffContext, 'pointer' | 'entry'>,
  ): Difference | undefined;
}

/** Says how two views of one shape differ. The first rule for a shape is used. */
export interface DiffRule<S extends Shape = Shape> {
  name: string;
  shape: S;
  /** A view is undefined at the end that lacks the file. */
  compare(before: ViewsByShape[S] | undefined, after: ViewsByShape[S] | undefined, context: DiffContext): Difference;
}
