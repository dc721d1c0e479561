import { sheetViewNoise } from '../../../formats/shared/ooxml/sheet-view-noise.js';
import { testNoiseClassifier } from '../../../src/toolkit/testing/noise-classifier-tester.js';

const entry = 'xl/worksheets/sheet1.xml';

describe('formats/ooxml/sheet-view-noise', () => {
  testNoiseClassifier(
    sheetViewNoise,
    {
      matches: { scrolling: { entry, trail: ['sheetView'], attribute: 'topLeftCell' } },
      leaves: { 'frozen rows': { entry, trail: ['sheetView', 'pane'], attribute: 'ySplit' } },
    },
    it,
  );
});
