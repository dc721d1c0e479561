// <version uid="6f1c2a9e-3b7d-11ef-8c55-0242ac120002" started="1793870431"/> differs in every session.
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { everyValue, isEpochTime, isUuid } from '../../../src/toolkit/meaning/noise/index.js';

export const volatileValueNoise: NoiseClassifier = {
  name: 'volatile-value',
  note: 'volatile',
  reason: 'it is a UUID or an epoch time',
  matches: (place) => everyValue(place, isUuid) || everyValue(place, isEpochTime),
};
