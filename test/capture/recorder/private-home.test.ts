import { expect } from 'chai';
import fs from 'node:fs';
import os from 'node:os';
import { PrivateHome } from '../../../src/capture/recorder/private-home.js';
import { useBench } from '../../live/bench.js';

describe('PrivateHome', () => {
  const bench = useBench();
  const copyOfSeed = () => new PrivateHome(bench().make('home'), bench().make('seed', { 'a/b c.txt': 'text' }));

  const cases = {
    'a/b c.txt': '~/a/b c.txt',
    './a/': '~/a',
    '~/a/b c.txt': '~/a/b c.txt',
    '$HOME/a/b c.txt': '~/a/b c.txt',
    'REAL/a/b c.txt': '~/a/b c.txt',
    'SEED/a/b c.txt': '~/a/b c.txt',
    'file://SEED/a/b%20c.txt': '~/a/b c.txt',
    '--open=SEED/a/b c.txt': '--open=a/b c.txt',
    'new/file.txt': '~/new/file.txt',
    'Shopping List': 'Shopping List',
    '--zoom=1.5': '--zoom=1.5',
    'https://example.org/a.html': 'https://example.org/a.html',
  };
  for (const [given, meant] of Object.entries(cases)) {
    it(`takes the argument ${given} as ${meant}`, () => {
      const word = given.replace('SEED', bench().path('seed')).replace('REAL', os.homedir());
      expect(copyOfSeed().argument(word)).to.equal(meant);
    });
  }

  it('makes the folder of a new document', () => {
    copyOfSeed().argument('~/new/file.txt');
    expect(fs.readdirSync(bench().path('home/new'))).to.be.empty;
  });

  it('warns of a file outside the home', () => {
    const home = copyOfSeed();
    home.argument('/etc/passwd');
    expect(home.limitations.join()).to.include('outside the home');
  });

  it('refuses a state path outside the home', () => {
    for (const given of ['../a', '/etc/passwd', '~/'])
      expect(() => copyOfSeed().statePath(given)).to.throw('not under the home');
  });
});
