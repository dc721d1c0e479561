// <Object name="Plate"/><Object name="Hole"/>: the hole is [name=Object][@name=Hole].
import type { SelectorStrategy } from '../../../src/kernel/index.js';
import { identifiersOf } from '../../../src/toolkit/tree/naming/index.js';

export const identifierSelector: SelectorStrategy = {
  name: 'identifier',
  *propose(attributes) {
    const identifiers = identifiersOf(attributes);
    for (const key of identifiers) yield [key];
    if (identifiers.length > 1) yield identifiers;
  },
};
