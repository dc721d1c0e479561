import type { Element, Limits } from '../../../src/kernel/index.js';
import { isElement } from '../../../src/toolkit/tree/elements.js';
import { pastLimit } from '../../../src/toolkit/read-failures.js';

const BYTES_PER_ELEMENT = 64;

/** Bounds what repeat counts and shared parts may add to a tree, beyond what the file spells out. */
export class Budget {
  private spent = 0;

  constructor(private readonly limits: Limits) {}

  spend(amount: number): void {
    this.spent += amount;
    if (this.spent > this.limits.elements) throw pastLimit('elements', this.limits.elements);
  }

  /** For an element made from a part that any number of others may use too. */
  shared(made: Element): Element {
    this.spend(sizeOf(made));
    return made;
  }

  repeat(made: Element, count: number): Element[] {
    if (count <= 1) return [made];
    this.spend((count - 1) * sizeOf(made));
    return Array<Element>(count).fill(made);
  }
}

function sizeOf({ children }: Element): number {
  let size = 1;
  for (const child of children) {
    size += isElement(child) ? sizeOf(child) : Math.floor(Buffer.byteLength(child) / BYTES_PER_ELEMENT);
  }
  return size;
}
