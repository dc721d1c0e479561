import { odfPackageNoise } from '../../../formats/shared/odf/package-noise.js';
import { testNoiseClassifier } from '../../../src/toolkit/testing/noise-classifier-tester.js';

describe('formats/odf/package-noise', () => {
  testNoiseClassifier(
    odfPackageNoise,
    {
      matches: { 'the manifest': { entry: 'META-INF/manifest.xml' } },
      leaves: { 'the content': { entry: 'content.xml' } },
    },
    it,
  );
});
