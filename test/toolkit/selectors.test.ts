import { expect } from 'chai';
import { element } from '../../src/toolkit/tree/elements.js';
import { parseSelector, selectMembers } from '../../src/toolkit/tree/pointers/index.js';

describe('selectMembers', () => {
  it('answers alike once a long list has been asked often enough to be indexed', () => {
    const members = Array.from({ length: 2000 }, (_, n) =>
      element(n % 2 ? 'a' : 'b', { id: `${n % 1000}` }, [element('t', {}, [` ${n}`]), element('t', {}, [`${n}`])]),
    );
    const wanted = { '[name=a][@id=7]': [7, 1007], '[name=b][@id=7]': [], '[>t=12 ]': [12], '[@other=7]': [] };
    for (let round = 0; round < 8; round++) {
      for (const [selector, positions] of Object.entries(wanted))
        expect(selectMembers(members, parseSelector(selector)!)).to.deep.equal(positions.map((n) => members[n]));
    }
  });
});
