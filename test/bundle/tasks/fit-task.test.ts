import path from 'node:path';
import { expect } from 'chai';
import { layOutCase, readCase } from '../../../src/extend/profiles/cases.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { exportBundle } from '../../../src/workflows/export.js';
import { rebuildBundles } from '../../../src/workflows/rebuild.js';
import { environment, gradedByBoth, imported, newPath, readJson } from '../../helpers/workbench.js';

const FIXTURES = path.join(PACKAGE_ROOT, 'test/fixtures');

describe('a task that an earlier version drafted, which names keys as they are stored', () => {
  for (const name of ['gramps-add-child', 'cherrytree-sqlite-add-node', 'treeline-move-singer']) {
    it(`exports, grades and rebuilds: ${name}`, async () => {
      const recorded = readCase(path.join(FIXTURES, 'cases/no-profile', name));
      const { app, documents, seed, end, states } = layOutCase(recorded, newPath());
      const [capture, bundle] = [await imported(seed, end, { app, documents }), newPath()];
      const task = readJson(FIXTURES, `released-tasks/${name}.json`);
      const { limitations } = await exportBundle(environment, { capture, bundle, task });
      expect(limitations.join()).to.include('as they are stored');

      const wrong = states.filter((state) => state.name.startsWith('wrong-')).map(({ home }) => home);
      const graded = await gradedByBoth(bundle, [end, ...wrong]);
      expect(graded.map(({ passed }) => passed)).to.deep.equal([true, ...wrong.map(() => false)]);
      const rebuilt = await rebuildBundles(environment, { bundles: [bundle] });
      expect(rebuilt.result.bundles[0]!.status).to.equal('unchanged');
      expect(rebuilt.limitations.join()).to.include('keeps its own rules');
    });
  }
});
