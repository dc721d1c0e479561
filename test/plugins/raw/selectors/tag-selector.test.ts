import { tagSelector } from '../../../../plugins/raw/selectors/tag-selector.js';
import { testSelectorStrategy } from '../../../../src/toolkit/testing/selector-strategy-tester.js';

describe('plugins/selectors/tag-selector', () => {
  testSelectorStrategy(
    tagSelector,
    {
      names: { 'the only one of its tag': { member: { id: 'a' }, siblings: [], by: [] } },
      leaves: { 'one of two': { member: { id: 'a' }, siblings: [{ id: 'b' }] } },
    },
    it,
  );
});
