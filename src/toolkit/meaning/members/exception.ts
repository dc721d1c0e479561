import type { Pointer } from '../../../kernel/index.js';
import type { Matching } from './matching.js';

export const ALLOWANCES = ['change', 'removal', 'addition', 'move'] as const;

/** One entry of a `rest_unchanged` guard's `except` list. */
export type Exception = {
  /** The file that it is about, where the guard's `file` is a folder. Alone, it frees that whole file. */
  file?: string;
  /** Into the seed's content view. */
  pointer?: Pointer;
  /** `change`, the default, frees a value or all of an element. `addition` points at the new member's container. */
  allow?: (typeof ALLOWANCES)[number];
  /** For an addition: which members, and how many (one by default). */
  matching?: Matching;
  count?: number;
  reason?: string;
};
