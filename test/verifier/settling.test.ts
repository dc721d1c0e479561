import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../src/package-root.js';

describe("the verifier's wait for files to settle", () => {
  let outcomes: Record<string, unknown[]>;
  before(() => {
    const script = path.join(PACKAGE_ROOT, 'test/verifier/settle.py');
    outcomes = JSON.parse(execFileSync('python3', ['-B', script], { encoding: 'utf8' }));
  });

  it('ends with the state that rests', () => expect(outcomes.resting).to.deep.equal(['whole', true, false]));
  it('gives up on files that never rest', () => expect(outcomes.restless![1]).to.equal(false));
  it('cuts a read that outlasts the bound', () => expect(outcomes.hanging).to.deep.equal(['first', false, true]));
  it("doesn't take a failed read for a cut one", () => expect(outcomes.failing).to.equal('raised'));
});
