import { viewStateNoise } from '../../../../plugins/raw/noise/view-state-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

const NAMES =
  'CursorRow scroll_top inkscape:zoom viewport WindowWidth splitter view-settings configuration-settings PrinterName history edit-time meta:editing-duration meta:editing-cycles last-saved meta:generator meta:document-statistic'.split(
    ' ',
  );

describe('plugins/noise/view-state-noise', () => {
  testNoiseClassifier(
    viewStateNoise,
    {
      matches: {
        'a tag on the way': { trail: ['gnm:Sheet', 'gnm:Selections', 'gnm:Selection'], attribute: 'startCol' },
        'an attribute': { trail: ['gnm:UIData'], attribute: 'SelectedTab' },
        ...Object.fromEntries(NAMES.map((name) => [name, { trail: ['doc', name] }])),
      },
      leaves: {
        'a cell': { trail: ['gnm:Sheet', 'gnm:Cell'], after: '12' },
        'a word that only starts alike': { trail: ['order'], attribute: 'windowsill' },
        'a value that names view state': { trail: ['part'], attribute: 'kind', after: 'window' },
        'settings of no view': { trail: ['settings', 'timeout'] },
      },
    },
    it,
  );
});
