// verifier/rea_verifier/packed_trees.py unpacks these.
import { deflateSync } from 'node:zlib';
import type { Element, TreeNode } from '../../kernel/index.js';
import { identical } from '../../toolkit/meaning/comparison/identical.js';
import { isElement } from '../../toolkit/tree/elements.js';

/** JSON, deflated, in base64: a root element or, with `base`, a `Patch` of the tree at that position. */
export interface PackedTree {
  base?: number;
  data: string;
}

/** A child as it stands, a range of the base's children, or a patch of the base's child at `of`. */
type Piece = TreeNode | [start: number, end: number] | (Patch & { of: number });
type Patch = Omit<Element, 'children'> & { pieces: Piece[] };

/** A demonstration is mostly its seed, so as a patch it takes next to no room, and no time to unpack. */
export class TreePacker {
  readonly packed: PackedTree[] = [];
  private readonly roots: Element[] = [];

  /** Returns the tree's position. `base` is that of an earlier version of it. */
  add(root: Element, base?: number): number {
    const earlier = base === undefined ? undefined : this.roots[base];
    if (base !== undefined && identical(earlier, root)) return base;
    const data = deflateSync(JSON.stringify(earlier ? patchOf(earlier, root) : root)).toString('base64');
    this.packed.push({ base, data });
    return this.roots.push(root) - 1;
  }
}

function patchOf({ children: before }: Element, { name, attributes, children: after }: Element): Patch {
  const shorter = Math.min(before.length, after.length);
  let [first, last] = [0, 0];
  while (first < shorter && identical(before[first], after[first])) first++;
  while (first + last < shorter && identical(before.at(-1 - last), after.at(-1 - last))) last++;
  const middle = after.slice(first, after.length - last).map((child, offset): Piece => {
    const of = first + offset;
    const old = before.length === after.length ? before[of] : undefined;
    if (old === undefined || !isElement(old) || !isElement(child)) return child;
    return identical(old, child) ? [of, of + 1] : { of, ...patchOf(old, child) };
  });
  return { name, attributes, pieces: [[0, first], ...middle, [before.length - last, before.length]] };
}
