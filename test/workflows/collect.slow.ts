import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { collectBundles } from '../../src/workflows/collect.js';
import { environment, exported, imported, newPath, readJson } from '../helpers/workbench.js';
import { runTask } from '../plugins/exporters/cua-bench/run-task.js';

const PROFILES = path.join(PACKAGE_ROOT, 'apps-profiles');

describe('every recorded case', function () {
  this.timeout(900_000);
  const cases = fs
    .readdirSync(PROFILES, { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'case.json')
    .map((file) => path.join(PROFILES, path.dirname(file)));
  const bundles: string[] = [];

  before(async () => {
    for (const folder of cases) {
      const { app, prompt, documents } = readJson(folder, 'case.json');
      const capture = await imported(`${folder}/seed`, `${folder}/end`, { app, documents });
      bundles.push(await exported(capture, undefined, { prompt, taskName: path.basename(folder) }));
    }
  });

  it('collects into one agent-env bundle, each task with its own seed', async () => {
    const { dataset, tasks } = (await collectBundles(environment, { dataset: newPath(), bundles })).result;
    expect(tasks).to.have.length(cases.length);
    for (const folder of cases) {
      const seed = path.join(
        dataset,
        'envs',
        readJson(dataset, `tasks/${path.basename(folder)}.json`)[0].env_id,
        'seed',
      );
      const documents: string[] = readJson(folder, 'case.json').documents;
      const held = (home: string) => documents.map((document) => fs.existsSync(path.join(home, document)));
      expect(held(seed), folder).to.deep.equal(held(`${folder}/seed`));
    }
  });

  it('collects into one cua-bench dataset, whose every main.py loads', async () => {
    const { dataset } = (await collectBundles(environment, { dataset: newPath(), bundles, target: 'cua-bench' }))
      .result;
    for (const folder of cases) {
      const [variants] = await runTask(path.join(dataset, path.basename(folder)), 'train', { PATH: process.env.PATH }, [
        'variants',
      ]);
      expect(variants[0].description).to.equal(readJson(folder, 'case.json').prompt);
    }
  });
});
