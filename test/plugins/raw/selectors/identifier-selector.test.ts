import { identifierSelector } from '../../../../plugins/raw/selectors/identifier-selector.js';
import { testSelectorStrategy } from '../../../../src/toolkit/testing/selector-strategy-tester.js';

describe('plugins/selectors/identifier-selector', () => {
  testSelectorStrategy(
    identifierSelector,
    {
      names: {
        'by name before id': {
          member: { id: '1', name: 'Hole' },
          siblings: [{ id: '2', name: 'Plate' }],
          by: ['name'],
        },
        'by id where names repeat': {
          member: { id: '1', name: 'Box' },
          siblings: [{ id: '2', name: 'Box' }],
          by: ['id'],
        },
        'by xid': { member: { xid: '3' }, siblings: [{ xid: '4' }], by: ['xid'] },
        'by xml:id': { member: { 'xml:id': 'a' }, siblings: [{}], by: ['xml:id'] },
        'by two where each repeats': {
          member: { id: '1', name: 'a' },
          siblings: [
            { id: '1', name: 'b' },
            { id: '2', name: 'a' },
          ],
          by: ['name', 'id'],
        },
      },
      leaves: {
        'no identifier': { member: { label: 'a' }, siblings: [{ label: 'b' }] },
        'a value that no selector can hold': { member: { name: 'a][b' }, siblings: [{ name: 'c' }] },
      },
    },
    it,
  );
});
