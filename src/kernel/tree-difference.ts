import type { Element, JsonObject, Pointer } from './views.js';

/** Where an element stands. Trees share equal subtrees, so the element alone does not say. */
export interface Place {
  element: Element;
  parent?: Place;
  /** Its position among the parent's children. */
  index: number;
}

/** One element in two trees. */
export interface Counterparts {
  before: Place;
  after: Place;
}

/** How two content views differ in one element: the one that holds the field or the members. */
export type TreeDifference = Counterparts &
  (
    | { kind: 'value'; field: string; was: string | undefined; is: string | undefined }
    | { kind: 'added'; member: Place }
    | { kind: 'removed'; member: Place }
    /** `members` are those whose order counts, in both trees, as they stand afterwards. */
    | { kind: 'order'; members: [Place, Place][] }
  );
export type DifferenceOf<Kind extends TreeDifference['kind']> = TreeDifference & { kind: Kind };

/** One entry of a `rest_unchanged` guard's `except` list. */
export type Exception = {
  /** The file that it is about, where the guard's `file` is a folder. Alone, it frees that whole file. */
  file?: string;
  /** Into the seed's content view. */
  pointer?: Pointer;
  /**
   * `change`, the default, frees a value or all of an element. `addition` points at the new member's container, and so
   * does `members`, which lets any number of them be added, changed or removed. `restyling` points at a text, whose letters
   * may then differ in `fields` however it is cut into runs.
   */
  allow?: 'change' | 'removal' | 'addition' | 'move' | 'members' | 'restyling';
  /** For a change of a field: the range that its new value must lie in. */
  within?: JsonObject;
  /** For a change to one value: the only values that it may become. Null stands for none. */
  to?: (string | null)[];
  /** For an addition: which members, as a selector or a partly given member, and how many (one by default). */
  matching?: string | JsonObject;
  count?: number;
  /** For `members`: only those that `matching` and, on a sheet, these ranges take in; and only these attributes. */
  cells?: string;
  fields?: string[];
  reason?: string;
};
