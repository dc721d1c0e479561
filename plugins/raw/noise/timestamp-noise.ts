// <dc:date>2026-11-05T09:20:31</dc:date>, "Thu Nov  5 09:20:31 2026" and text:time-value="05:16:21.675302540".
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { looksLikeTime } from '../../../src/toolkit/meaning/noise/index.js';

/** A sentence that mentions a time is the user's. */
const LONGEST_STAMP = 40;

export const timestampNoise: NoiseClassifier = {
  name: 'timestamp',
  note: 'timestamp',
  reason: 'it looks like a time that the application stamps',
  matches({ before, after }) {
    const value = (after ?? before ?? '').trim();
    return value.length <= LONGEST_STAMP && /^(?:[0-9]|\w{3} \w{3} +[0-9])/.test(value) && looksLikeTime(value);
  },
};
