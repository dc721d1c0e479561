import { metadataCountNoise } from '../../../../plugins/raw/noise/metadata-count-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/metadata-count-noise', () => {
  testNoiseClassifier(
    metadataCountNoise,
    {
      matches: {
        'a count': { trail: ['office:meta', 'revision'], before: '6', after: '7' },
        'a duration': { trail: ['metadata', 'spent'], after: 'PT4M10S' },
      },
      leaves: {
        'a title': { trail: ['office:meta', 'dc:title'], after: 'Plan B' },
        'a count elsewhere': { trail: ['order', 'quantity'], after: '7' },
      },
    },
    it,
  );
});
