// Thumbnails/thumbnail.png is drawn again on every save.
import { ruleClassifier } from '../../../src/toolkit/meaning/noise/index.js';

export const thumbnailNoise = ruleClassifier('thumbnail', {
  note: 'volatile',
  reason: 'the application draws the thumbnail again as it saves',
  entries: ['Thumbnails/*', 'thumbnails/*', '*/thumbnail.*'],
});
