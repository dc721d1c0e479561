// A plugin's classifier takes a counter that went up by one for noise. What is noise whatever its value is a rule already.
import type { Drafter } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { classifyContent, declaredClassifiers } from '../../src/toolkit/meaning/noise/declared-noise.js';

export const declaredNoiseDrafter: Drafter = {
  name: 'declared-noise',
  setAside(edit, { registry, profile }) {
    const classifiers = declaredClassifiers(registry, profile);
    const { differences, meaning, evidence } = draftingOf(edit);
    return differences.flatMap((difference) => {
      if (difference.kind !== 'value') return [];
      const { after: place, field, was, is } = difference;
      const found = classifyContent(classifiers, { place, field, before: was, after: is }, meaning);
      return found && !evidence.speaksOf(place, field, is ?? '') ? { difference, reason: found.reason } : [];
    });
  },
};
