// After an edit in content.xml, styles.xml gains loext:tab-stop-distance="0cm". Alone, it may be what the user set.
import type { NoiseClassifier } from '../../../src/kernel/index.js';

export const tabStopNoise: NoiseClassifier = {
  name: 'odf-tab-stop',
  note: 'upkeep',
  reason: 'the application fills in this default as it saves an edit',
  matches: ({ entry, attribute, besideEdit }) =>
    besideEdit === true && entry === 'styles.xml' && attribute === 'loext:tab-stop-distance',
};
