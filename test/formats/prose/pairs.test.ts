// Scripts wrote each pair in test/fixtures/pairs. A reader would notice how a `blind-` pair differs, and no `same-` pair.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { decodeInBoth } from '../drawings.js';
import { differences } from './documents.js';

const PAIRS = path.join(PACKAGE_ROOT, 'test/fixtures/pairs');

describe('pairs of DOCX and PPTX files', () => {
  for (const name of fs.readdirSync(PAIRS).filter((one) => /-(?:docx|pptx)$/.test(one))) {
    it(name, async () => {
      const files = ['a', 'b'].map((side) => fs.readFileSync(path.join(PAIRS, name, `${side}.${name.slice(-4)}`)));
      const [a, b] = await decodeInBoth(files);
      expect([a!.name, b!.name]).to.deep.equal(Array(2).fill(name.endsWith('docx') ? 'document' : 'presentation'));
      const found = differences(a!, b!);
      expect(found.length > 0, found.join()).to.equal(name.startsWith('blind-'));
    });
  }
});
