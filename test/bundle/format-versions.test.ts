// The fixtures were written by the version of rea that began each format. Never regenerate one: add the next beside it.
// A bundle is kept without the files outside rea/, which rea never reads and a rebuild writes again.
import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { BUNDLE } from '../../src/bundle/manifest.js';
import { CAPTURE_FORMAT_VERSION } from '../../src/capture/capture.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { collectBundles } from '../../src/workflows/collect.js';
import { rebuildBundles } from '../../src/workflows/rebuild.js';
import { verifyHomes } from '../../src/workflows/verify.js';
import { environment, exported, gradedByBoth, newPath } from '../helpers/workbench.js';

const FIXTURES = path.join(PACKAGE_ROOT, 'test/fixtures/format-versions');
const TASK = path.join(PACKAGE_ROOT, 'examples/task-set/add-milk');
const HOMES = ['right-first', 'seed', 'wrong-line-lost'].map((state) => path.join(TASK, state));
const VERDICTS = [true, false, false];

describe('each format version', () => {
  for (let version = 1; version <= CAPTURE_FORMAT_VERSION; version++) {
    it(`of a capture exports: ${version}`, async () => {
      const bundle = await exported(path.join(FIXTURES, `capture-${version}`), path.join(TASK, 'task.json'));
      expect((await gradedByBoth(bundle, HOMES)).map(({ passed }) => passed)).to.deep.equal(VERDICTS);
    });
  }

  for (let version = 1; version <= BUNDLE.version; version++) {
    it(`of a bundle verifies, collects and rebuilds: ${version}`, async () => {
      const bundle = newPath();
      fs.cpSync(path.join(FIXTURES, `bundle-${version}`), bundle, { recursive: true });
      const { result, limitations } = await verifyHomes(environment, { bundle, homes: HOMES });
      expect([result.homes.map(({ passed }) => passed), limitations]).to.deep.equal([VERDICTS, []]);
      expect(
        (await collectBundles(environment, { dataset: newPath(), bundles: [bundle] })).result.tasks,
      ).to.have.length(1);
      await rebuildBundles(environment, { bundles: [bundle] });
      expect((await gradedByBoth(bundle, HOMES)).map(({ passed }) => passed)).to.deep.equal(VERDICTS);
    });
  }
});
