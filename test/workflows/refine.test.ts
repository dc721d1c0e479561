import { expect } from 'chai';
import path from 'node:path';
import { collectBundles, rebuildBundles, refineBundle, reviewAttempts, verifyHomes } from '../../src/index.js';
import { writeFiles } from '../../src/storage/file-map.js';
import {
  editJson,
  environment,
  exported,
  filesIn,
  gradedByBoth,
  homeWith,
  imported,
  newPath,
  readJson,
  refusalOf,
} from '../helpers/workbench.js';

const FILE = 'Documents/shop.json';
const shop = (changes: object = {}, indent = 1) => ({
  [FILE]: JSON.stringify({ timeout: 60, colour: 'red', owner: 'Ida', ...changes }, undefined, indent),
});
const TIMEOUT = { id: 'mine', kind: 'value_equals', file: FILE, pointer: '/timeout', value: 60 };

async function bundleWith(...checks: object[]) {
  const capture = await imported(shop({ timeout: 30 }), shop());
  return exported(capture, { name: 'shop', prompt: 'Raise the timeout.', split: 'test', checks });
}
const verdicts = async (bundle: string, ...changes: object[]) =>
  (
    await gradedByBoth(
      bundle,
      changes.map((one) => homeWith(shop(one))),
    )
  ).map(({ passed }) => passed);
const refine = (bundle: string, right: object[], wrong: object[] = []) =>
  refineBundle(environment, {
    bundle,
    right: right.map((one) => homeWith(shop(one))),
    wrong: wrong.map((one) => homeWith(shop(one))),
  });

describe('rea refine', () => {
  it("widens a number to a range, and keeps the author's other fields", async () => {
    const bundle = await bundleWith(TIMEOUT);
    const { result } = await refine(bundle, [{ timeout: 90 }]);
    expect(result.changes[0]?.summary).to.include('60').and.include('90').and.not.include('/timeout');
    expect(await verdicts(bundle, { timeout: 75 }, { timeout: 91 }, { timeout: 30 })).to.deep.equal([
      true,
      false,
      false,
    ]);
    expect(readJson(bundle, 'rea/task.json'))
      .to.include({ split: 'test' })
      .and.nested.include({ 'checks[0].id': 'mine' });
  });

  it('takes an alternative where the range would hold the seed or a wrong attempt', async () => {
    for (const [right, wrong] of [
      [10, []],
      [90, [{ timeout: 70 }]],
    ] as const) {
      const bundle = await bundleWith(TIMEOUT);
      await refine(bundle, [{ timeout: right }], [...wrong]);
      expect(await verdicts(bundle, { timeout: right }, {}, { timeout: 45 }, { timeout: 80 })).to.deep.equal([
        true,
        true,
        false,
        false,
      ]);
    }
  });

  it('adds a check and then an exception, each for the kind of attempt and no more', async () => {
    const bundle = await bundleWith(TIMEOUT);
    await refine(bundle, [], [{ owner: 'Bo' }]);
    expect(await verdicts(bundle, { owner: 'Cy' }, { colour: 'blue' })).to.deep.equal([false, false]);
    const { result } = await refine(bundle, [{ colour: 'blue' }]);
    expect(result.kept).to.deep.equal({ right: 1, wrong: 1 });
    expect(await verdicts(bundle, { colour: 'green' }, { owner: 'Cy' })).to.deep.equal([true, false]);
  });

  it('names labels that contradict each other or the demonstration, and changes nothing', async () => {
    const bundle = await bundleWith(TIMEOUT);
    const before = filesIn(bundle);
    const same = await refusalOf(() => refine(bundle, [{ timeout: 70 }], [{ timeout: 70 }]));
    const asShown = await refusalOf(() => refineBundle(environment, { bundle, wrong: [homeWith(shop({}, 4))] }));
    const unedited = await refusalOf(() => refine(bundle, [{ timeout: 30 }]));
    expect([same, asShown, unedited].map(({ code }) => code)).to.deep.equal(Array(3).fill('contradictory_labels'));
    expect(asShown.message).to.include('the demonstration must pass');
    expect(unedited.message).to.include('the seed must fail');
    expect(filesIn(bundle)).to.deep.equal(before);
  });

  it('has rebuild and collect check the kept attempts again', async () => {
    const bundle = await bundleWith(TIMEOUT);
    await refine(bundle, [{ timeout: 90 }], [{ owner: 'Bo' }]);
    const rebuilt = async () => (await rebuildBundles(environment, { bundles: [bundle] })).result.bundles[0];
    expect(await rebuilt()).to.include({ status: 'unchanged' });
    editJson(path.join(bundle, 'rea/task.json'), (task) => void (task.checks = [TIMEOUT]));
    expect((await rebuilt())?.error?.message)
      .to.include('which must pass')
      .and.include('which is wrong');
    const refusal = await refusalOf(() => collectBundles(environment, { dataset: newPath(), bundles: [bundle] }));
    expect(refusal.code).to.equal('fails_on_right');
  });
});

describe('rea review', () => {
  it('groups by what was done, with odd passes and near misses first', async () => {
    const bundle = await bundleWith(TIMEOUT);
    const slips = [61, 62, 63, 64, 6, 6].map((timeout) => shop({ timeout }));
    const homes = [shop(), shop({}, 4), shop({ timeout: 30 }), ...slips, shop({ owner: 'Bo' })].map(homeWith);
    const { groups } = (await reviewAttempts(environment, { bundle, homes })).result;
    expect(groups.map(({ homes: some, passed }) => [some.length, passed])).to.deep.equal([
      [1, true],
      [4, false],
      [2, false],
      [1, false],
      [2, true],
    ]);
    const summaries = groups.map(({ summary }) => summary);
    expect(summaries[0]).to.match(/owner.* is "Bo", not "Ida"/);
    expect(summaries[1]).to.include('3 other values');
    expect(summaries.slice(3)).to.deep.equal(['No edit was saved', 'As the demonstration']);
  });

  it("takes this task's runs from what a runner kept of a set", async () => {
    const [kept, bundle] = [newPath(), await bundleWith(TIMEOUT)];
    const run = (folder: string, task: string): [string, string][] => [
      [`${folder}/results.json`, JSON.stringify({ task })],
      [`${folder}/home/${FILE}`, shop()[FILE]],
    ];
    const runs = [run('shop/run-1', 'shop'), run('shop__a1/verifier', 'shop'), run('till/run-1', 'till')];
    writeFiles(kept, new Map(runs.flat()));
    const { groups } = (await reviewAttempts(environment, { bundle, homes: [kept] })).result;
    expect(groups.flatMap(({ homes }) => homes)).to.have.members([
      `${kept}/shop/run-1/home`,
      `${kept}/shop__a1/verifier/home`,
    ]);
    const refusal = await refusalOf(() => reviewAttempts(environment, { bundle, homes: [`${kept}/till`] }));
    expect(refusal.message).to.include('none of the task shop');
  });

  it('finds kept runs at any depth, as refine does, but not in a home, and verify only names them', async () => {
    const [kept, bundle] = [newPath(), await bundleWith(TIMEOUT)];
    const run = (folder: string, timeout: number): [string, string][] => [
      [`${folder}/results.json`, '{}'],
      [`${folder}/home/${FILE}`, shop({ timeout })[FILE]],
    ];
    writeFiles(kept, new Map([...run('may/a/run-1', 60), ...run('may/b/run-1', 90)]));
    const homes = ['a', 'b'].map((name) => `${kept}/may/${name}/run-1/home`);
    const graded = async (...folders: string[]) =>
      (await verifyHomes(environment, { bundle, homes: folders })).result.homes.map(({ home, passed }) => [
        home,
        passed,
      ]);
    const { result, limitations } = await verifyHomes(environment, { bundle, homes: [kept] });
    expect(result.homes.map(({ passed }) => passed)).to.deep.equal([false]);
    expect(limitations.join()).to.include(homes[0]);
    const unedited = homeWith({ ...shop({ timeout: 30 }), ...Object.fromEntries(run('run-1', 60)) });
    expect(await graded(unedited)).to.deep.equal([[unedited, false]]);
    const { groups } = (await reviewAttempts(environment, { bundle, homes: [kept] })).result;
    expect(groups.flatMap((group) => group.homes)).to.have.members(homes);
    const { changes } = (await refineBundle(environment, { bundle, right: [kept] })).result;
    expect(changes.map(({ home }) => home)).to.deep.equal([homes[1]]);
  });

  it('takes a folder of kept runs', async () => {
    const kept = newPath();
    const run = (number: number) =>
      [
        [`run-${number}/results.json`, '{}'],
        [`run-${number}/home/${FILE}`, shop()[FILE]],
      ] as [string, string][];
    writeFiles(kept, new Map([...run(10), ...run(2)]));
    const { groups } = (await reviewAttempts(environment, { bundle: await bundleWith(TIMEOUT), homes: [kept] })).result;
    expect(groups[0]?.homes).to.deep.equal([`${kept}/run-2/home`, `${kept}/run-10/home`]);
  });
});
