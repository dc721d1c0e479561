import { lastResortSelector } from '../../../../plugins/raw/selectors/last-resort-selector.js';
import { testSelectorStrategy } from '../../../../src/toolkit/testing/selector-strategy-tester.js';

describe('plugins/selectors/last-resort-selector', () => {
  testSelectorStrategy(
    lastResortSelector,
    {
      names: {
        'by a coordinate before a token': {
          member: { ItemID: '417311024', XPOS: '140.5' },
          siblings: [{}],
          by: ['XPOS'],
        },
        'by a token before view state': {
          member: { selected: 'true', ItemID: '417311024' },
          siblings: [{}],
          by: ['ItemID'],
        },
        'by view state': { member: { selected: 'true' }, siblings: [{}], by: ['selected'] },
      },
      leaves: {
        'a time': { member: { at: '2026-11-05T09:20:31' }, siblings: [{}] },
        'an element with an identifier': { member: { id: '1', x: '1.5' }, siblings: [{ id: '1' }] },
      },
    },
    it,
  );
});
