import { attributeSelector } from '../../../../plugins/raw/selectors/attribute-selector.js';
import { testSelectorStrategy } from '../../../../src/toolkit/testing/selector-strategy-tester.js';

describe('plugins/selectors/attribute-selector', () => {
  testSelectorStrategy(
    attributeSelector,
    {
      names: {
        'by a name-like key first': { member: { ALIGN: 'left', ANNAME: 'Headline' }, siblings: [{}], by: ['ANNAME'] },
        'by a label': { member: { fill: 'red', 'inkscape:label': 'Sky' }, siblings: [{}], by: ['inkscape:label'] },
        'by words before an integer': { member: { account: '2', wording: 'Vet' }, siblings: [{}], by: ['wording'] },
        'by five digits': { member: { key: '12345' }, siblings: [{}], by: ['key'] },
        'by a plain attribute before a prefixed one': {
          member: { 'mypaint:map': 'a.dat', src: 'a.png' },
          siblings: [{}],
          by: ['src'],
        },
      },
      leaves: {
        'an element with an identifier': { member: { id: '1', after: 'Plan' }, siblings: [{ id: '1' }] },
        'six digits': { member: { date: '739965' }, siblings: [{}] },
        'a coordinate': { member: { XPOS: '100' }, siblings: [{}] },
        'a token': { member: { ItemID: '7' }, siblings: [{}] },
        'view state': { member: { selected: 'true' }, siblings: [{}] },
      },
    },
    it,
  );
});
