import { expect } from 'chai';
import path from 'node:path';
import { createEnvironment } from '../../src/composition-root.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { listProfiles } from '../../src/workflows/profile-list.js';
import { environment, homeWith, imported, refusalOf } from '../helpers/workbench.js';

const folderWith = (profile: object) => homeWith({ 'profile.json': JSON.stringify(profile) });
const loaded = async (name: string, ...profiles: string[]) =>
  (await createEnvironment({ profiles })).registry.find('profile', name)!;

const RULES = { root: 'notes', rules: [{ rule: 'derived', at: 'notes', fields: ['turn'] }] };
const NOTES = {
  name: 'notes',
  title: 'Notes',
  install: { packages: ['notes'] },
  launch: { executable: 'acme-notes' },
  window_class: 'notes',
  state_paths: [],
};

describe('outside profiles', () => {
  const planner = environment.registry.find('profile', 'planner')!;

  it('replaces a built-in one, and the list says from where', async () => {
    const folder = folderWith({ ...NOTES, name: 'planner' });
    const { profiles } = (await listProfiles(await createEnvironment({ profiles: [folder] }))).result;
    expect(profiles.filter(({ name }) => name === 'planner')).to.have.length(1);
    expect(profiles.find(({ name }) => name === 'planner')).to.include({
      rules: 0,
      source: folder,
      named_by: '--profile',
    });
    expect(profiles.find(({ name }) => name === 'zim')).to.include({ source: 'built-in' });
  });

  it('extends one that extends a built-in one', async () => {
    const first = folderWith({ extends: 'planner', launch: { environment: { A: '1' } } });
    const second = folderWith({ extends: 'planner', state_paths: ['.more'], documents: [RULES] });
    const whole = await loaded('planner', first, second);
    expect(whole.documents).to.deep.equal([...planner.documents!, RULES]);
    expect(whole.state_paths).to.deep.equal([...planner.state_paths, '.more']);
    expect(whole.launch).to.deep.include({ executable: 'planner', environment: { A: '1' } });
  });

  it('loads a folder of profiles, where one may extend another', async () => {
    const folder = homeWith({
      'notes/profile.json': JSON.stringify(NOTES),
      'plus/profile.json': JSON.stringify({ name: 'plus', extends: 'notes' }),
    });
    expect((await loaded('plus', folder)).launch.executable).to.equal('acme-notes');
  });

  it('applies to an older capture of its program', async () => {
    const [seed, end] = ['<notes turn="a"><n>x</n></notes>', '<notes turn="b"><n>y</n></notes>'];
    const capture = await imported({ 'a.xml': seed }, { 'a.xml': end }, { app: 'acme-notes' });
    const draft = async (profiles: string[]) =>
      JSON.stringify((await describeCapture(await createEnvironment({ profiles }), { capture })).result.task.checks);
    expect(await draft([])).to.include('turn');
    expect(await draft([folderWith({ ...NOTES, documents: [RULES] })])).not.to.include('turn');
  });

  const circle = { 'a/profile.json': '{"name":"a","extends":"b"}', 'b/profile.json': '{"name":"b","extends":"a"}' };
  for (const [message, make] of Object.entries({
    'Did you mean "planner"?': () => folderWith({ extends: 'planer' }),
    'no other profile has that name': () => homeWith(circle),
    '"title" is missing': () => folderWith({ name: 'notes' }),
    'holds no profile.json': () => homeWith({}),
    'neither a path': () => path.join(homeWith({}), 'absent'),
    'the 64 digits': () =>
      folderWith({ ...NOTES, install: { packages: ['ab'], debs: [{ package: 'ab', url: 'http://a/b', sha256: '' }] } }),
  })) {
    it(`refuses with: ${message}`, async () => {
      expect((await refusalOf(() => loaded('notes', make()))).message).to.include(message);
    });
  }
});
