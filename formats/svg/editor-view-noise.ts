// <sodipodi:namedview inkscape:cx="210" inkscape:current-layer="layer2"/> holds the editor's view of the drawing.
import { ruleClassifier } from '../../src/toolkit/meaning/noise/index.js';

export const editorViewNoise = ruleClassifier('svg-editor-view', {
  note: 'view_state',
  reason: "it is the editor's view of the drawing",
  within: ['namedview', '*:namedview'],
});
