import { ooxmlPackageNoise } from '../../../formats/shared/ooxml/package-noise.js';
import { testNoiseClassifier } from '../../../src/toolkit/testing/noise-classifier-tester.js';

describe('formats/ooxml/package-noise', () => {
  testNoiseClassifier(
    ooxmlPackageNoise,
    {
      matches: { 'the content types': { entry: '[Content_Types].xml' } },
      leaves: { 'the targets of links': { entry: 'word/_rels/document.xml.rels' } },
    },
    it,
  );
});
