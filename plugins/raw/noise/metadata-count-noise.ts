// <metadata><revision>7</revision><time-spent>PT4M10S</time-spent></metadata> moves on with every save.
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { localName } from '../../../src/toolkit/tree/naming/index.js';
import { everyValue } from '../../../src/toolkit/meaning/noise/index.js';
import { byName } from '../../../src/toolkit/remembering.js';

const COUNT_OR_DURATION = /^(?:[0-9]+|P(?=.*[0-9])[0-9YMWD]*(?:T[0-9.HMS]+)?)$/;

const isMetadata = byName((tag) => /^meta(?:data)?$/i.test(localName(tag)));

export const metadataCountNoise: NoiseClassifier = {
  name: 'metadata-count',
  note: 'volatile',
  reason: "it is a count or a duration in the document's metadata",
  matches: (place) =>
    place.trail.some(({ name }) => isMetadata(name)) && everyValue(place, (value) => COUNT_OR_DURATION.test(value)),
};
