import { volatileValueNoise } from '../../../../plugins/raw/noise/volatile-value-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/volatile-value-noise', () => {
  testNoiseClassifier(
    volatileValueNoise,
    {
      matches: {
        'a UUID': { after: '6f1c2a9e-3b7d-11ef-8c55-0242ac120002' },
        'epoch seconds': { before: '1793870431', after: '1793870999' },
        'epoch milliseconds': { after: '1793870431123' },
      },
      leaves: {
        'a day number': { after: '739965' },
        'a phone number': { after: '4155550123' },
        'an amount that grew large': { before: '900', after: '1500000000' },
      },
    },
    it,
  );
});
