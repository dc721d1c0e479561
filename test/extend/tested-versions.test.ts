import { expect } from 'chai';
import { untestedVersion } from '../../src/extend/profiles/tested-versions.js';
import type { AppProfile } from '../../src/kernel/index.js';

describe('tested versions', () => {
  const profile = { title: 'Sketch', tested_versions: ['7.4', '25.2'] } as AppProfile;

  for (const version of ['7.4', '4:7.4.7-1+deb12u5', '25.2.3+dfsg1-2', null])
    it(`accepts ${version}`, () => expect(untestedVersion(profile, version)).to.deep.equal([]));

  for (const [version, own] of [
    ['4:7.40.1-1', '7.40.1'],
    ['7-2', '7'],
    ['24.8.1', '24.8.1'],
  ])
    it(`warns of ${version}`, () =>
      expect(untestedVersion(profile, version).join()).to.contain(`tested with 7.4 and 25.2, not with ${own}.`));

  it('says nothing where a profile lists none', () =>
    expect(untestedVersion({ title: 'Sketch' } as AppProfile, '1.0')).to.deep.equal([]));
});
