import { statisticsNoise } from '../../../formats/shared/ooxml/statistics-noise.js';
import { testNoiseClassifier } from '../../../src/toolkit/testing/noise-classifier-tester.js';

describe('formats/ooxml/statistics-noise', () => {
  testNoiseClassifier(
    statisticsNoise,
    {
      matches: { 'a word count': { entry: 'docProps/app.xml', trail: ['Properties', 'Words'] } },
      leaves: { 'the title': { entry: 'docProps/core.xml', trail: ['cp:coreProperties', 'dc:title'] } },
    },
    it,
  );
});
