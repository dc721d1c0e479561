import { expect } from 'chai';
import { testProfile } from '../../src/workflows/profile-test.js';
import { xml } from '../helpers/drafts.js';
import { environment, homeWith, rea, refusalOf, type Files } from '../helpers/workbench.js';

const PROFILE = {
  name: 'editor',
  title: 'Editor',
  install: { packages: ['editor'] },
  launch: { executable: 'editor' },
  window_class: 'editor',
  state_paths: [],
};
const SAVES_COUNTED = { ...PROFILE, noise: [{ note: 'upkeep', reason: 'it counts saves', attributes: ['saves'] }] };
const STATES = { seed: [1, 1], end: [2, 2], 'right-twice': [2, 3], 'wrong-size': [3, 2] };

function profileFolder(profile: object, states: Record<string, number[]> = STATES, more: Files = {}) {
  const labels = Object.fromEntries(Object.keys(states).map((name) => [name, {}]));
  const homes = Object.entries(states).map(([name, [size, saves]]) => [
    `cases/size/${name}/Documents/a.xml`,
    xml(`<doc size="${size}" saves="${saves}"/>`),
  ]);
  const about = { app: 'editor', prompt: 'Set the size to 2.', documents: ['Documents/a.xml'], states: labels };
  return homeWith({
    'profile.json': JSON.stringify(profile),
    'cases/size/case.json': JSON.stringify(about),
    ...Object.fromEntries(homes),
    ...more,
  });
}

describe('rea profile', () => {
  it('lists the built-in profiles', () => {
    expect(rea('profile', 'list').stdout).to.match(/^planner +Planner +planner/m);
  });

  it("grades a folder's cases under its own profile", () => {
    const { status, stdout } = rea('profile', 'test', profileFolder(SAVES_COUNTED), '--view', 'raw');
    expect(stdout)
      .to.match(/Right states accepted: +1 of 1/)
      .and.to.match(/Wrong states rejected: +1 of 1/);
    expect(status).to.equal(0);
  });

  it('names each miss and exits 1', () => {
    const folder = profileFolder(SAVES_COUNTED, { ...STATES, 'wrong-mislabelled': [2, 2] });
    const { status, stdout } = rea('profile', 'test', folder, '--view', 'raw', '--no-profiles');
    expect(stdout)
      .to.include('size/right-twice was rejected by check-2')
      .and.to.include('size/wrong-mislabelled was accepted');
    expect(status).to.equal(1);
  });

  it('counts every state of a case with no valid task as a miss', async () => {
    const { result } = await testProfile(environment, {
      profile: profileFolder(PROFILE, { ...STATES, end: STATES.seed }),
    });
    expect(result).to.deep.include({
      passed: false,
      valid: { good: 0, total: 1 },
      wrong_rejected: { good: 0, total: 1 },
    });
    expect(result.cases[0]?.error).to.include('Nothing changed');
  });

  it('grades a built-in profile by its name', async () => {
    const { result } = await testProfile(environment, { profile: 'zim' });
    expect(result.valid).to.deep.equal({ good: 1, total: 1 });
  });

  it('refuses an unknown name, a folder with no cases and a state that is misnamed or missing', async () => {
    const refused = async (profile: string) => (await refusalOf(() => testProfile(environment, { profile }))).message;
    expect(await refused('planer')).to.include('Did you mean "planner"?');
    expect(await refused(homeWith({}))).to.include('holds no cases');
    expect(await refused(profileFolder(PROFILE, { ...STATES, other: [2, 2] }))).to.include('right-SOMETHING');
    expect(await refused(profileFolder(PROFILE, { seed: [1, 1] }))).to.include('"end" has no folder');
  });
});
