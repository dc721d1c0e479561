import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { assumedProfile } from '../../src/capture/application-of.js';
import { createEnvironment } from '../../src/composition-root.js';
import type { ContentRule } from '../../src/kernel/index.js';
import { exportBundle } from '../../src/workflows/export.js';
import { rebuildBundles } from '../../src/workflows/rebuild.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  filesIn,
  gradedByBoth,
  homeWith,
  imported,
  newPath,
  readJson,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const milkBundle = async () => exported(await imported(BEFORE_MILK, WITH_MILK), ADD_MILK);
const statuses = async (bundles: string[], check = false, within = environment) =>
  (await rebuildBundles(within, { bundles, check })).result.bundles.map(({ status }) => status);

describe('rebuild', () => {
  it('changes nothing in a fresh bundle', async () => {
    expect(await statuses([await milkBundle()])).to.deep.equal(['unchanged']);
  });

  it("brings an edited task to the verifier, removes what it wrote for the old name, and keeps the team's files", async () => {
    const bundle = await milkBundle();
    fs.writeFileSync(path.join(bundle, 'tasks/ours.json'), '[]');
    editJson(path.join(bundle, 'rea/task.json'), (task) => {
      task.name = 'milk';
      task.checks[0].lines.push('eggs');
    });
    const before = filesIn(bundle);
    expect(await statuses([bundle], true)).to.deep.equal(['changed']);
    expect(filesIn(bundle)).to.deep.equal(before);
    expect(await statuses([bundle, bundle])).to.deep.equal(['changed', 'unchanged']);
    expect(fs.readdirSync(path.join(bundle, 'tasks'))).to.have.members(['milk.json', 'ours.json', 'smoke.json']);
    expect(fs.readdirSync(path.join(bundle, 'artifacts'))).to.deep.equal(['milk-check']);
    expect((await gradedByBoth(bundle, [homeWith({ [TODO]: 'buy milk\n' })]))[0]!.passed).to.equal(false);
  });

  it('leaves a bundle that is now refused as it was, and goes on', async () => {
    const bundle = await milkBundle();
    editJson(path.join(bundle, 'rea/task.json'), (task) => (task.checks[0].lines = ['eggs']));
    const before = filesIn(bundle);
    expect(await statuses([bundle, newPath(), await milkBundle()])).to.deep.equal(['refused', 'refused', 'unchanged']);
    expect(filesIn(bundle)).to.deep.equal(before);
  });

  it('takes the packages and first-run files that a profile has gained', async () => {
    const bundle = await exported(await imported(BEFORE_MILK, WITH_MILK, { app: 'ledger' }), ADD_MILK);
    const launch = { executable: 'ledger', first_run_files: { '.ledgerrc': 'tips=off' } };
    const profile = { ...assumedProfile('ledger', []), install: { packages: ['ledger', 'fonts'] }, launch };
    await statuses([bundle], false, await createEnvironment({ plugins: [{ profile: [profile] }] }));
    expect(readJson(bundle, 'envs/ledger/application.json').packages).to.deep.equal(['ledger', 'fonts']);
    expect(String(filesIn(bundle)['envs/ledger/seed/.ledgerrc'])).to.equal('tips=off');
  });

  it('takes a mended profile, and needs no private one again', async () => {
    const withRule = (rule: ContentRule) =>
      createEnvironment({
        plugins: [{ profile: [{ ...assumedProfile('ledger', []), documents: [{ rules: [rule] }] }] }],
      });
    const first: ContentRule = { rule: 'drop', at: 'a' };
    const mended: ContentRule = { rule: 'drop', at: 'b' };
    const [capture, bundle] = [await imported(BEFORE_MILK, WITH_MILK, { app: 'ledger' }), newPath()];
    await exportBundle(await withRule(first), { capture, bundle, task: ADD_MILK });
    expect(await statuses([bundle])).to.deep.equal(['unchanged']);
    expect(await statuses([bundle], false, await withRule(mended))).to.deep.equal(['changed']);
    expect(readJson(bundle, 'rea/bundle.json').rules.files[TODO]).to.deep.include(mended).and.not.deep.include(first);
  });
});
