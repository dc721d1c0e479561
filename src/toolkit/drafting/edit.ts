import type { Counterparts, Edit } from '../../kernel/index.js';
import { Meaning } from '../meaning/comparison/meaning.js';

/** An edit, with the answers of its rules. */
export interface RuledEdit extends Edit {
  meaning: Meaning;
}

export function parentsOf({ before, after }: Counterparts): Counterparts | undefined {
  return before.parent && after.parent && { before: before.parent, after: after.parent };
}

/** From the root down. */
export function lineOf(pair: Counterparts): Counterparts[] {
  const parents = parentsOf(pair);
  return parents ? [...lineOf(parents), pair] : [pair];
}
