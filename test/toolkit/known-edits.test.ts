import { expect } from 'chai';
import { editIn } from '../../src/toolkit/meaning/comparison/known-edits.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { element } from '../../src/toolkit/tree/elements.js';

describe('the edit in a save', () => {
  const stamped = (stamp: string) => element('memo', { stamp });
  const ignoring = (field: string) => new Meaning([{ rule: 'derived', at: 'memo', fields: [field] }]);
  const [seed, save] = [stamped('1'), stamped('2')];

  it('is worked out once under equal rules', () => {
    expect(editIn(save, seed, ignoring('author')))
      .to.equal(editIn(save, seed, ignoring('author')))
      .and.have.length(1);
  });

  it('is worked out anew under other rules, and from another seed', () => {
    editIn(save, seed, ignoring('author'));
    expect(editIn(save, seed, ignoring('stamp'))).to.deep.equal([]);
    expect(editIn(save, stamped('2'), ignoring('author'))).to.deep.equal([]);
  });
});
