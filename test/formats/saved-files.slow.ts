import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { readInBoth, type Sample } from './both-readers.js';

const PROFILES = fileURLToPath(new URL('../../../apps-profiles', import.meta.url));

function savedFiles(folder: string): Sample[] {
  const files = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  return files.map((name) => ({
    name,
    bytes: fs.readFileSync(name),
    companions: files.includes(`${name}-wal`) ? { '-wal': fs.readFileSync(`${name}-wal`) } : undefined,
  }));
}

describe('readers on the files that real applications saved', () => {
  const applications = fs.readdirSync(PROFILES).filter((name) => fs.existsSync(path.join(PROFILES, name, 'cases')));

  for (const application of applications) {
    it(`read all of ${application}'s, alike in both languages`, async () => {
      const { results, differences } = await readInBoth(savedFiles(path.join(PROFILES, application, 'cases')));
      expect(results).to.not.have.length(0);
      expect(results.filter((result) => !result.shape && result.error.code !== 'binary')).to.deep.equal([]);
      expect(differences.map(({ sample }) => sample.name)).to.deep.equal([]);
    });
  }
});
