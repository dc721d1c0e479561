import { expect } from 'chai';
import path from 'node:path';
import { BUILT_IN_PROFILES, builtInProfiles } from '../../../src/extend/profiles/built-in-profiles.js';
import { readProfile } from '../../../src/extend/profiles/read-profile.js';
import { ruleSchemas } from '../../../src/extend/profiles/rule-schemas.js';
import { environment, homeWith, refusalOf } from '../../helpers/workbench.js';

const PROFILE = {
  name: 'editor',
  title: 'Editor',
  install: { packages: ['editor'] },
  launch: { executable: 'editor' },
  window_class: 'editor',
  state_paths: [],
};
const withRule = (rule: object) => ({ documents: [{ rules: [rule] }] });

const MISTAKES: [object, string][] = [
  [{ state_path: [] }, 'Did you mean "state_paths"?'],
  [{ launch: {} }, '"launch.executable" is missing'],
  [{ state_paths: ['../other'] }, 'should be a path under the home'],
  [{ launch: { executable: 'editor', first_run_files: { '/etc/editor': '' } } }, 'by its path under the home'],
  [{ install: { packages: ['-o'] } }, "should be a Debian package's name"],
  [{ dconf_paths: ['org/editor'] }, 'should start and end with "/"'],
  [{ noise: [{ note: 'upkeep', reason: 'all of it' }] }, 'needs "entries", "within" or "attributes"'],
  [withRule({ rule: 'dorp', at: 'a' }), 'documents[0].rules[0]: there is no rule "dorp". Did you mean "drop"?'],
  [withRule({ rule: 'drop', at: 'a', field: ['b'] }), 'Did you mean "fields"?'],
  [withRule({ rule: 'drop', at: 'a[b' }), '"at" should be tags from an ancestor down'],
];

describe('profiles', () => {
  it('validates each built-in one, in a folder of its name', () => {
    expect(builtInProfiles()).to.have.length.at.least(16);
    for (const profile of builtInProfiles())
      expect(profile).to.deep.include(readProfile(path.join(BUILT_IN_PROFILES, profile.name)));
  });

  it("has a schema for each format's rules too", () => {
    const schemas = ruleSchemas();
    for (const rule of environment.registry.all('contentDecoder').flatMap(({ rules }) => rules))
      expect(schemas.get(rule.rule)!.safeParse(rule).error, JSON.stringify(rule)).to.equal(undefined);
  });

  for (const [mistake, message] of MISTAKES) {
    it(`refuses ${JSON.stringify(mistake)}`, async () => {
      const folder = homeWith({ 'profile.json': JSON.stringify({ ...PROFILE, ...mistake }) });
      expect((await refusalOf(() => readProfile(folder))).message).to.include(message);
    });
  }

  it('names the line of a mistake in the JSON', async () => {
    const folder = homeWith({ 'profile.json': '{\n"name": editor}' });
    expect((await refusalOf(() => readProfile(folder))).message).to.include('line 2');
  });
});
