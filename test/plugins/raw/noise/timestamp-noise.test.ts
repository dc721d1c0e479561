import { timestampNoise } from '../../../../plugins/raw/noise/timestamp-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/timestamp-noise', () => {
  testNoiseClassifier(
    timestampNoise,
    {
      matches: {
        'ISO 8601': { after: '2026-11-05T09:20:31.12' },
        'its basic form': { after: '20261105T092031Z' },
        SQL: { after: '2026-11-05 09:20:31' },
        asctime: { after: 'Thu Nov  5 09:20:31 2026' },
        'a time of day to the second': { after: '05:16:21.675302540' },
        'a stamp that went': { before: '2026-11-05T09:20:31' },
      },
      leaves: {
        'a date alone': { after: '2026-11-05' },
        'a time to the minute': { after: '15:30' },
        'a sentence with a time': { after: 'Meet on 2026-11-05 09:20 sharp' },
      },
    },
    it,
  );
});
