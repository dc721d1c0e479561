import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { relocateSettings } from '../../src/capture/relocated-settings.js';
import { homeWith } from '../helpers/workbench.js';

describe('capture/relocated-settings', () => {
  it('points settings at the home and back, and leaves documents alone', () => {
    const text = 'backups=/home/user/.local/share\nother=/home/user2\n';
    const home = homeWith({ '.config/app.conf': text, 'Documents/a.txt': text });
    const read = (file: string) => fs.readFileSync(path.join(home, file), 'utf8');
    const pointBack = relocateSettings(home);
    expect(read('.config/app.conf')).to.equal(`backups=${home}/.local/share\nother=/home/user2\n`);
    expect(read('Documents/a.txt')).to.equal(text);
    pointBack();
    expect(read('.config/app.conf')).to.equal(text);
  });

  it('follows the home that a capture was made in', () => {
    const home = homeWith({ '.config/app.conf': 'backups=/tmp/first.1/home/old\n' });
    const read = () => fs.readFileSync(path.join(home, '.config/app.conf'), 'utf8');
    const pointBack = relocateSettings(home, { name: 'a', user: 'b', home: '/tmp/first.1/home' });
    expect(read()).to.equal(`backups=${home}/old\n`);
    pointBack();
    expect(read()).to.equal('backups=/tmp/first.1/home/old\n');
  });
});
