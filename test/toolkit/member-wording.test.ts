import { expect } from 'chai';
import type { PartialElement } from '../../src/toolkit/meaning/members/matching.js';
import { sayMissing } from '../../src/toolkit/meaning/members/misses.js';
import { sayMatching } from '../../src/toolkit/meaning/members/wording.js';
import { element } from '../../src/toolkit/tree/elements.js';

describe('a partly given element in words', () => {
  const bold = { name: 'run', text: 'ten', attributes: { bold: 'true' } };
  const SAID: [PartialElement, string][] = [
    [{ children: [bold], by_letters: true }, 'p "ten" with bold'],
    [{ children: [{ name: 'run', text: 'by ' }, bold], by_letters: true }, 'p "by ten" with bold on "ten"'],
    [{ children: [{ ...bold, or: { attributes: { italic: { unlike: 'false' } } } }] }, 'p "ten" with bold or italic'],
    [{ text: 'Tea follows.', mentions: ['tea'] }, 'p that mentions "tea"'],
    [{ text: 'Tea', besides: ['.'] }, 'p "Tea" (give or take ".")'],
    [{ text: 'Tea', or: { text: 'Coffee' } }, 'p "Tea" or p "Coffee"'],
    [{ proportion: 4 / 3 }, 'p with a width of about 1.33 times its height'],
  ];
  for (const [partial, said] of SAID)
    it(`can be: ${said}`, () => expect(sayMatching({ name: 'p', ...partial })).to.equal(said));

  it('says that a shape is stretched', () => {
    const found = element('shape', { name: 'Sun', width: '9', height: '1' });
    const matching = { name: 'shape', attributes: { name: 'Sun' }, proportion: 1 };
    expect(sayMissing([found], matching, true, '')).to.equal('shape "Sun" is there, but is stretched');
  });
});
