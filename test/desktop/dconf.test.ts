import { expect } from 'chai';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { DCONF_DATABASE, dconfKeysUnder, loadDconf, readDconf } from '../../src/desktop/dconf.js';

describe('dconf', () => {
  const keys = {
    '/top': '1',
    '/org/editor/title': "'a=é\\n[b]'",
    '/org/editor/view/wrap': 'true',
    '/org/editors/x': '2',
  };
  let home: string;
  beforeEach(() => (home = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-test-'))));
  afterEach(() => {
    fs.rmSync(home, { recursive: true });
    delete process.env.REA_DCONF_COMMAND;
  });

  it('reads back the keys that it loaded', () => {
    loadDconf(home, keys);
    expect(readDconf(fs.readFileSync(path.join(home, DCONF_DATABASE)))).to.deep.equal({ keys });
  });

  it("picks one application's keys", () => {
    expect(dconfKeysUnder(keys, ['/org/editor/'])).to.have.all.keys('/org/editor/title', '/org/editor/view/wrap');
  });

  it('does not take a damaged database for an empty one', () => {
    expect(readDconf(Buffer.from('junk'))).to.have.nested.property('error.code', 'dconf_damaged');
  });

  it('names the package when the command is missing', () => {
    process.env.REA_DCONF_COMMAND = path.join(home, 'absent');
    expect(readDconf(Buffer.alloc(0)))
      .to.have.nested.property('error.cause')
      .that.includes('dconf-cli');
    expect(() => loadDconf(home, keys)).to.throw('dconf-cli');
  });

  it('gives a failing command as a result', () => {
    process.env.REA_DCONF_COMMAND = 'false';
    expect(readDconf(Buffer.alloc(0))).to.have.nested.property('error.code', 'dconf_failed');
  });
});
