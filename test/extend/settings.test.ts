import { expect } from 'chai';
import path from 'node:path';
import { readSettings } from '../../src/extend/read-settings.js';
import { homeWith, refusalOf } from '../helpers/workbench.js';

describe('.rearc', () => {
  it("puts the nearest project's profiles and limits before the user's", () => {
    const home = homeWith({ '.rearc': 'profiles[] = mine\n[limits]\nlines = 10\ndepth = 20\n' });
    const project = homeWith({ '.rearc': 'profile = a\nprofile = b\n[limits]\nlines = 5\n', 'tasks/one': '' });
    const { profiles, limits } = readSettings(path.join(project, 'tasks'), home);
    expect(profiles.map(({ name, from }) => path.join(from, name))).to.deep.equal([
      `${project}/a`,
      `${project}/b`,
      `${home}/mine`,
    ]);
    expect(limits).to.deep.equal({ lines: 5, depth: 20 });
  });

  it("takes plugins from the user's alone, also in a folder under the home", () => {
    const home = homeWith({ '.rearc': 'plugins[] = mine.js\n', 'project/.rearc': 'plugins[] = theirs.js\n' });
    const inProject = readSettings(path.join(home, 'project'), home);
    expect(inProject.plugins.map(({ name }) => name)).to.deep.equal(['mine.js']);
    expect(inProject.warnings.join()).to.include('theirs.js');
    expect(readSettings(home, home)).to.deep.include({ plugins: inProject.plugins, warnings: [] });
  });

  for (const [text, message] of Object.entries({
    'profils[] = a': 'Did you mean "profiles"?',
    'lines = 5': 'Put it under [limits]',
    '[limits]\nline = 5': 'Did you mean "lines"?',
    '[limits]\nlines = many': 'a whole number above 0',
    '[limits]\nprofiles[] = a': 'Move it above',
    '[profiles]\na = b': 'on a line of its own',
  })) {
    it(`refuses ${JSON.stringify(text)}`, async () => {
      const refusal = await refusalOf(() => readSettings(homeWith({ '.rearc': text }), homeWith({})));
      expect(refusal.message).to.include('.rearc is refused').and.include(message);
    });
  }
});
