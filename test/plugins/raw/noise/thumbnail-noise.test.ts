import { thumbnailNoise } from '../../../../plugins/raw/noise/thumbnail-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/thumbnail-noise', () => {
  testNoiseClassifier(
    thumbnailNoise,
    {
      matches: { 'a thumbnail': { entry: 'Thumbnails/thumbnail.png' } },
      leaves: { 'a picture': { entry: 'Pictures/logo.png' } },
    },
    it,
  );
});
