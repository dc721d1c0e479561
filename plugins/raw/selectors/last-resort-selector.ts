// <PAGEOBJECT PTYPE="4" XPOS="140.5"/> among frames of its type has only its place: [name=PAGEOBJECT][@XPOS=140.5].
import type { SelectorStrategy } from '../../../src/kernel/index.js';
import { identifiersOf, weakAttributes } from '../../../src/toolkit/tree/naming/index.js';

export const lastResortSelector: SelectorStrategy = {
  name: 'last-resort',
  propose: (attributes) => (identifiersOf(attributes).length ? [] : weakAttributes(attributes).map((key) => [key])),
};
