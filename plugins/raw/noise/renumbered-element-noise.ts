// <gnm:Cell ExprID="1">=A1*2</gnm:Cell> becomes <gnm:Cell ExprID="2"/>: the shared formula is now written elsewhere.
// An id that is a long token is drawn anew on every save, and so says nothing of the rest of its element.
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { attribute } from '../../../src/toolkit/tree/elements.js';
import { isGeneratedId } from '../../../src/toolkit/tree/naming/index.js';

const COUNTER = /^[0-9]{1,5}$/;

export const renumberedElementNoise: NoiseClassifier = {
  name: 'renumbered-element',
  note: 'renumbered',
  reason: 'the application rewrote the element as it renumbered it',
  matches({ trail, earlier }) {
    const later = trail.at(-1);
    if (!earlier || !later) return false;
    return Object.keys(earlier.attributes).some((key) => {
      if (!isGeneratedId(key)) return false;
      const [before = '', after = ''] = [attribute(earlier, key), attribute(later, key)];
      return before !== after && COUNTER.test(before) && COUNTER.test(after);
    });
  },
};
