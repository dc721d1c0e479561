// <Cell Row="2" Col="3"/> shares its row and its column with other cells, and is [name=Cell][@Col=3][@Row=2].
import type { SelectorStrategy } from '../../../src/kernel/index.js';
import { identifiersOf, tellingAttributes } from '../../../src/toolkit/tree/naming/index.js';

/** Pairs grow with the square of the attributes, and each is indexed. */
const MOST_ATTRIBUTES = 10;

export const attributePairSelector: SelectorStrategy = {
  name: 'attribute-pair',
  *propose(attributes) {
    if (identifiersOf(attributes).length) return;
    const keys = tellingAttributes(attributes).slice(0, MOST_ATTRIBUTES);
    for (const [index, first] of keys.entries()) for (const second of keys.slice(index + 1)) yield [first, second];
  },
};
