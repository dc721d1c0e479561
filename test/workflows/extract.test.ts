import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { extractHome } from '../../src/workflows/extract.js';
import { environment, imported, newPath } from '../helpers/workbench.js';

describe('rea extract', () => {
  it('writes the last checkpoint, or the one that is named', async () => {
    const capture = await imported({ 'Documents/a.txt': 'old\n' }, { 'Documents/a.txt': 'new\n' });
    const textAt = async (checkpoint?: string) => {
      const { home } = (await extractHome(environment, { capture, home: newPath(), checkpoint })).result;
      return fs.readFileSync(path.join(home, 'Documents/a.txt'), 'utf8');
    };
    expect([await textAt(), await textAt('baseline')]).to.deep.equal(['new\n', 'old\n']);
  });
});
