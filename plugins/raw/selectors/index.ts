import type { SelectorStrategy } from '../../../src/kernel/index.js';
import { attributePairSelector } from './attribute-pair-selector.js';
import { attributeSelector } from './attribute-selector.js';
import { identifierSelector } from './identifier-selector.js';
import { lastResortSelector } from './last-resort-selector.js';
import { tagSelector } from './tag-selector.js';

/** In the order that they are tried. */
export const selectorStrategies: SelectorStrategy[] = [
  tagSelector,
  identifierSelector,
  attributeSelector,
  attributePairSelector,
  lastResortSelector,
];
