import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { decodeInBoth } from '../drawings.js';
import { differences } from './documents.js';

const folders = ['libreoffice', 'abiword']
  .map((app) => path.join(PACKAGE_ROOT, 'apps-profiles', app, 'cases'))
  .flatMap((cases) => fs.readdirSync(cases).map((name) => path.join(cases, name)));

describe('the recorded text documents and slides', () => {
  for (const folder of folders) {
    const { documents, states } = JSON.parse(fs.readFileSync(path.join(folder, 'case.json'), 'utf8'));
    const files = Object.keys(states).map((state) => path.join(folder, state, documents[0]));
    if (!/\.(odt|docx|abw|odp|pptx)$/.test(documents[0]) || !files.every((file) => fs.existsSync(file))) continue;
    // An export leaves its source as it was: the edit is the PDF.
    if (documents.some((name: string) => name.endsWith('.pdf'))) continue;

    it(`shows the edit and no resave in ${path.basename(folder)}, in both evaluators`, async () => {
      const trees = await decodeInBoth(files.map((file) => fs.readFileSync(file)));
      const byState = new Map(Object.keys(states).map((state, index) => [state, trees[index]!]));
      expect(differences(byState.get('seed')!, byState.get('end')!)).not.to.deep.equal([]);
      const resaved = byState.get('wrong-resaved');
      if (resaved) expect(differences(byState.get('seed')!, resaved)).to.deep.equal([]);
    });
  }
});
