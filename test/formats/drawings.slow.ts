import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { decodeInBoth } from './drawings.js';

describe("the recorded cases' drawings", () => {
  it('all have a content view, the same in both evaluators', async () => {
    const profiles = path.join(PACKAGE_ROOT, 'apps-profiles');
    const names = fs
      .readdirSync(profiles, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(svg|dxf)$/.test(name));
    const trees = await decodeInBoth(names.map((name) => fs.readFileSync(path.join(profiles, name))));
    expect([...new Set(trees.map(({ name }) => name))]).to.deep.equal(['drawing']);
  });
});
