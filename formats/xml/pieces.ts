import type { Element } from '../../src/kernel/index.js';
import { remembered } from '../../src/toolkit/remembering.js';

/** An edit in place misses only a few times, and is not worth hashing every source for. */
const MISSES_BEFORE_INDEXING = 32;

/** A document's small elements with their sources, in order, for its next version to take. */
export class Pieces {
  private readonly sources: string[] = [];
  private readonly elements: (Element | undefined)[] = [];
  private bySource?: Map<string, number[]>;
  private next = 0;
  private misses = 0;

  add(source: string, element: Element): void {
    this.sources.push(source);
    this.elements.push(element);
  }

  /** Gives each element once. It is quickest when they are asked for in their order. */
  take(source: string): Element | undefined {
    const expected = this.next++;
    const position = this.elements[expected] && this.sources[expected] === source ? expected : this.search(source);
    if (position === undefined) return undefined;
    const element = this.elements[position];
    this.elements[position] = undefined;
    this.next = position + 1;
    return element;
  }

  private search(source: string): number | undefined {
    if (++this.misses <= MISSES_BEFORE_INDEXING) return undefined;
    const equal = (this.bySource ??= this.index()).get(source) ?? [];
    while (equal.length > 0 && !this.elements[equal.at(-1)!]) equal.pop();
    return equal.pop();
  }

  /** Equal pieces are taken from the end of their list, and should come back in document order. */
  private index(): Map<string, number[]> {
    const index = new Map<string, number[]>();
    for (let position = this.sources.length - 1; position >= 0; position--)
      if (this.elements[position]) remembered(index, this.sources[position]!, (): number[] => []).push(position);
    return index;
  }
}
