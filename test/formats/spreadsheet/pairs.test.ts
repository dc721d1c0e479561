import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { WORKBOOK_RULES } from '../../../formats/shared/spreadsheet/rules.js';
import { createEnvironment } from '../../../src/composition-root.js';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import type { Content } from '../../../src/kernel/index.js';
import { compareTrees } from '../../../src/toolkit/meaning/comparison/compare-trees.js';
import { FIXTURES } from './workbooks.js';

const PAIRS = path.join(FIXTURES, 'pairs');

describe('formats: pairs of workbooks', () => {
  for (const pair of fs.readdirSync(PAIRS)) {
    const isSame = pair.startsWith('same-');
    it(`${pair} ${isSame ? 'has one content view' : 'differs in the content view'}`, async () => {
      const names = fs.readdirSync(path.join(PAIRS, pair));
      const files = Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(PAIRS, pair, name))]));
      const documents = new HomeDocuments(await createEnvironment({}), memoryHome(files));
      const [a, b] = (await Promise.all(names.map((name) => documents.content(name)))) as [Content, Content];
      expect(compareTrees(a.view.root, b.view.root, WORKBOOK_RULES).length === 0).to.equal(isSame);
    });
  }
});
