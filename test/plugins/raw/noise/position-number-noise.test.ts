import { positionNumberNoise } from '../../../../plugins/raw/noise/position-number-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/position-number-noise', () => {
  testNoiseClassifier(
    positionNumberNoise,
    {
      matches: {
        'an id that follows position': { attribute: 'id', before: '2', after: '3', numberedByPosition: true },
      },
      leaves: { 'any other id': { attribute: 'id', before: '2', after: '3' } },
    },
    it,
  );
});
