// <PAGEOBJECT XPOS="100" ANNAME="Headline"/> has no identifier, and is [name=PAGEOBJECT][@ANNAME=Headline].
import type { SelectorStrategy } from '../../../src/kernel/index.js';
import { identifiersOf, tellingAttributes } from '../../../src/toolkit/tree/naming/index.js';

export const attributeSelector: SelectorStrategy = {
  name: 'attribute',
  propose: (attributes) => (identifiersOf(attributes).length ? [] : tellingAttributes(attributes).map((key) => [key])),
};
