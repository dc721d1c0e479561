// <mdate><year>2026</year><month>12</month><day>25</day></mdate> says when the entry was edited.
// The same parts in a <birthday> are the user's.
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { endsInStampedDate } from '../../../src/toolkit/meaning/noise/index.js';

export const stampedDateNoise: NoiseClassifier = {
  name: 'stamped-date',
  note: 'timestamp',
  reason: 'it is the date on which the application made, changed or saved something',
  matches: ({ trail }) => endsInStampedDate(trail),
};
