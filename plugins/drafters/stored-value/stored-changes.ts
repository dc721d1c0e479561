import type { Place } from '../../../src/kernel/index.js';
import { labelOf, storedKey, type Stored } from '../../../src/toolkit/meaning/stored/stored-values.js';

/** Past this many holders, which of them changed is not worked out. */
const MOST_LABELLED = 200;

/** A value that the end stores more often than the baseline or less often. */
export interface StoredChange {
  /** As the end has it, or else the baseline. */
  stored: Stored;
  isGone: boolean;
  counts: { before: number; after: number };
  /** The labels of the holders that gained it, or lost it. */
  labels: string[];
}

export function storedChanges(before: Map<string, Stored>, after: Map<string, Stored>): StoredChange[] {
  const changes: StoredChange[] = [];
  for (const [key, stored] of new Map([...before, ...after])) {
    const [was = [], is = []] = [before.get(key)?.holders, after.get(key)?.holders];
    // An empty container only looks like a switch.
    const isEmptied =
      stored.attribute === 'val' && [before, after].some((all) => all.has(storedKey({ element: stored.element })));
    if (was.length === is.length || isEmptied) continue;
    const isGone = is.length < was.length;
    const labels = Math.max(was.length, is.length) > MOST_LABELLED ? [] : isGone ? beyond(was, is) : beyond(is, was);
    changes.push({
      stored: isGone ? before.get(key)! : stored,
      isGone,
      counts: { before: was.length, after: is.length },
      labels,
    });
  }
  // A value that gave way to another is told by that other.
  const fieldOf = ({ stored }: StoredChange): string => `${stored.element} ${stored.attribute}`;
  const replaced = new Set(changes.filter(({ isGone }) => !isGone).map(fieldOf));
  return changes.filter((change) => !change.isGone || !replaced.has(fieldOf(change)));
}

function beyond(holders: Place[], others: Place[]): string[] {
  const labels = holders.map(labelOf);
  for (const label of others.map(labelOf)) if (labels.includes(label)) labels.splice(labels.indexOf(label), 1);
  return [...new Set(labels)];
}
