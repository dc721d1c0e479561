import { expect } from 'chai';
import { editBetween } from '../../src/toolkit/meaning/comparison/known-edits.js';
import { element } from '../../src/toolkit/tree/elements.js';

describe('the edit in a save', () => {
  const stamped = (stamp: string) => element('memo', { stamp });
  const ignoring = (field: string) => [{ rule: 'derived' as const, at: 'memo', fields: [field] }];
  const [seed, save] = [stamped('1'), stamped('2')];

  it('is worked out once under equal rules', () => {
    expect(editBetween(seed, save, ignoring('author')))
      .to.equal(editBetween(seed, save, ignoring('author')))
      .and.have.length(1);
  });

  it('is worked out anew under other rules, and from another seed', () => {
    editBetween(seed, save, ignoring('author'));
    expect(editBetween(seed, save, ignoring('stamp'))).to.deep.equal([]);
    expect(editBetween(stamped('2'), save, ignoring('author'))).to.deep.equal([]);
  });
});
