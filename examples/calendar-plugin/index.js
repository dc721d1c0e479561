import { calendarReader } from './calendar-reader.js';
import { sequenceNoise } from './sequence-noise.js';

/** @type {import('rea').Plugin} */
export default {
  contracts: 1,
  formatReader: [calendarReader],
  noiseClassifier: [sequenceNoise],
};
