import { expect } from 'chai';
import { matchesWildcard } from '../../src/toolkit/text/wildcards.js';

describe('matchesWildcard', () => {
  const cases: [string, string, boolean][] = [
    ['id', 'id', true],
    ['id', 'xid', false],
    ['*', '', true],
    ['data/*.png', 'data/layer-00.png', true],
    ['a*a', 'a', false],
    ['*b*b', 'abab', true],
    ['*b*b', 'ab', false],
  ];
  for (const [pattern, text, matches] of cases) {
    it(`${pattern} ${matches ? 'matches' : 'does not match'} "${text}"`, () => {
      expect(matchesWildcard(pattern, text)).to.equal(matches);
    });
  }
});
