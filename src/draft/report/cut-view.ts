import type { Json } from '../../kernel/index.js';
import { cutText } from './compact.js';

export const MOST_ITEMS = 200;
const LONGEST_STRING = 2000;

/** Copies values with their long arrays and strings cut, and remembers whether it cut any. */
export class Cutter {
  didCut = false;

  cut(value: Json): Json {
    if (typeof value === 'string') {
      this.didCut ||= value.length > LONGEST_STRING;
      return cutText(value, LONGEST_STRING);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return this.first(value).map((member) => this.cut(member));
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.cut(member)]));
  }

  first<Item>(items: readonly Item[]): Item[] {
    this.didCut ||= items.length > MOST_ITEMS;
    return items.slice(0, MOST_ITEMS);
  }
}
