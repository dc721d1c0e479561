import { expect } from 'chai';
import { sharedKeys } from '../../src/toolkit/meaning/members/shared-keys.js';
import { element } from '../../src/toolkit/tree/elements.js';

describe('keys that references go by', () => {
  const rules = [{ rule: 'refers' as const, at: 'link', fields: ['to'], to: 'task', key: 'id', as: ['name'] }];
  const plan = (...ids: string[]) =>
    element('plan', {}, [element('link', { id: '1' }), ...ids.map((id) => element('task', { id }))]);

  it('are shared where two targets have one', () =>
    expect([...sharedKeys(plan('1', '2', '1'), rules).values()]).to.deep.equal(['task with the id "1"']));

  it('are not shared with an element of another kind', () =>
    expect(sharedKeys(plan('1', '2'), rules).size).to.equal(0));
});
