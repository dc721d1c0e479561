import { namedViewStateNoise } from '../../../../plugins/raw/noise/named-view-state-noise.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/named-view-state-noise', () => {
  testNoiseClassifier(
    namedViewStateNoise,
    {
      matches: {
        'a name-like attribute': { trail: [element('config:config-item', { 'config:name': 'CursorPositionX' })] },
        'a set on the way': {
          trail: [element('config:config-item-set', { 'config:name': 'ooo:view-settings' }), 'config:config-item'],
        },
        'a key': { trail: [element('entry', { key: 'window.width' })] },
      },
      leaves: {
        'one word': { trail: [element('Object', { name: 'Window' })] },
        'one word with a number': { trail: [element('Object', { name: 'Window001' })] },
        'words with a space': { trail: [element('task', { name: 'Clean windows' })] },
        'an attribute that is no name': { trail: [element('item', { kind: 'WindowFrame' })] },
      },
    },
    it,
  );
});
