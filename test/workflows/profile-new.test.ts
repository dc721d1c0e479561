import { expect } from 'chai';
import path from 'node:path';
import { readProfile } from '../../src/extend/profiles/read-profile.js';
import { newProfile, type ProfileNewOptions } from '../../src/workflows/profile-new.js';
import { environment, filesIn, homeWith, imported, newPath, refusalOf } from '../helpers/workbench.js';

async function scaffold(options: ProfileNewOptions) {
  const dir = newPath();
  const { limitations } = await newProfile(environment, { dir, ...options });
  return { dir, profile: readProfile(dir), notes: limitations.join() };
}

describe('rea profile new', () => {
  it('reads a desktop entry, and writes the schema and a folder for cases', async () => {
    const entry = '[Desktop Entry]\nName=Shell Notes\nExec=dash -i %F\nStartupWMClass=ShellNotes\n';
    const desktopEntry = path.join(homeWith({ 'a.desktop': entry }), 'a.desktop');
    const { dir, profile } = await scaffold({ name: 'notes', desktopEntry });
    expect(profile).to.deep.include({
      title: 'Shell Notes',
      install: { packages: ['dash'] },
      launch: { executable: 'dash', arguments: ['-i'] },
      window_class: 'ShellNotes',
    });
    expect(filesIn(dir)).to.have.keys('profile.json', 'profile.schema.json', 'cases/.keep');
  });

  it('finds the installed desktop entry by the name', async () => {
    const { profile, notes } = await scaffold({ name: 'mousepad' });
    expect(profile).to.deep.include({ title: 'Mousepad', install: { packages: ['mousepad'] } });
    expect(notes).to.include('replaces the profile');
  });

  it('reads a capture, without its documents', async () => {
    const capture = await imported({ 'a.txt': 'a' }, { 'a.txt': 'b', '.config/jot/rc': '' }, { app: 'jot' });
    const { profile } = await scaffold({ name: 'jotter', capture });
    expect(profile).to.deep.include({ name: 'jotter', launch: { executable: 'jot' }, state_paths: ['.config/jot'] });
  });

  it('makes its own folder in one that holds other files', async () => {
    const dir = homeWith({ 'README.md': '' });
    expect((await newProfile(environment, { name: 'notes', dir })).result.folder).to.equal(path.join(dir, 'notes'));
  });

  it('says when it guesses', async () => {
    expect((await scaffold({ name: 'not_installed' })).notes).to.include('guesses');
  });

  it('refuses a bad name and an occupied folder', async () => {
    expect((await refusalOf(() => scaffold({ name: '../My App' }))).message).to.include('Try "my-app"');
    expect((await refusalOf(() => scaffold({ name: 'a', dir: homeWith({ 'profile.json': '' }) }))).code).to.equal(
      'output_exists',
    );
  });
});
