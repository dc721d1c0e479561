import { expect } from 'chai';
import fc from 'fast-check';
import { element } from '../../src/toolkit/tree/elements.js';
import * as pointers from '../../src/toolkit/tree/pointers/index.js';

const awkward = fc.string({
  unit: fc.constantFrom('a', '/', '~', '0', '1', '[', ']', '=', '@', '>', '.'),
  maxLength: 5,
});

describe('pointers', () => {
  it('read back as the segments they were built from', () => {
    const property = fc.property(fc.array(awkward), (segments) => {
      expect(pointers.parsePointer(pointers.buildPointer(segments))).to.deep.equal(segments);
    });
    fc.assert(property, { seed: 1 });
  });

  it('read back every selector whose conditions are expressible', () => {
    const condition = fc.record({ on: fc.constantFrom('field', 'attribute', 'child'), key: awkward, value: awkward });
    const selector = fc.array(condition.filter(pointers.isExpressible), { minLength: 1, maxLength: 3 });
    const property = fc.property(selector, (conditions) => {
      expect(pointers.parseSelector(pointers.formatSelector(conditions))).to.deep.equal(conditions);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('give the trail of values passed', () => {
    const sun = element('circle', { id: 'sun' });
    const view = { root: element('svg', {}, ['text', sun]), truncated: false };
    expect(pointers.resolvePointer({ shape: 'tree', view }, '/root/children/[@id=sun]')).to.deep.equal({
      status: 'found',
      value: sun,
      trail: [view, view.root, view.root.children],
      role: 'element',
      partial: false,
    });
  });
});
