import { attributePairSelector } from '../../../../plugins/raw/selectors/attribute-pair-selector.js';
import { testSelectorStrategy } from '../../../../src/toolkit/testing/selector-strategy-tester.js';

describe('plugins/selectors/attribute-pair-selector', () => {
  testSelectorStrategy(
    attributePairSelector,
    {
      names: {
        'a cell': {
          member: { Row: '2', Col: '3' },
          siblings: [
            { Row: '2', Col: '0' },
            { Row: '1', Col: '3' },
          ],
          by: ['Col', 'Row'],
        },
      },
      leaves: {
        'a pair that a sibling holds, though it ranks others first': {
          member: { Row: '2', Col: '3' },
          siblings: [{ Row: '2', Col: '3', label: 'a', note: 'b' }],
        },
        'an element with an identifier': { member: { id: '1', Row: '2', Col: '3' }, siblings: [{ id: '1' }] },
      },
    },
    it,
  );
});
