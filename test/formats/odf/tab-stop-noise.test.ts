import { tabStopNoise } from '../../../formats/shared/odf/tab-stop-noise.js';
import { testNoiseClassifier } from '../../../src/toolkit/testing/noise-classifier-tester.js';

const attribute = 'loext:tab-stop-distance';

describe('formats/odf/tab-stop-noise', () => {
  testNoiseClassifier(
    tabStopNoise,
    {
      matches: { 'beside an edit': { entry: 'styles.xml', attribute, besideEdit: true } },
      leaves: {
        alone: { entry: 'styles.xml', attribute },
        'in the content': { entry: 'content.xml', attribute, besideEdit: true },
        'another attribute': { entry: 'styles.xml', attribute: 'fo:margin-top', besideEdit: true },
      },
    },
    it,
  );
});
