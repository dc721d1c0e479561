import { editorViewNoise } from '../../../formats/svg/editor-view-noise.js';
import { testNoiseClassifier } from '../../../src/toolkit/testing/noise-classifier-tester.js';

describe('formats/svg/editor-view-noise', () => {
  testNoiseClassifier(
    editorViewNoise,
    {
      matches: { 'the current layer': { trail: ['svg', 'sodipodi:namedview'], attribute: 'inkscape:current-layer' } },
      leaves: { 'a centre': { trail: ['svg', 'circle'], attribute: 'cx' } },
    },
    it,
  );
});
