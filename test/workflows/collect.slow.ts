import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { collectBundles } from '../../src/workflows/collect.js';
import { environment, exported, imported, newPath, readJson } from '../helpers/workbench.js';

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

  it('collects into one cua-bench dataset, and says which application its image lacks', async () => {
    const options = { dataset: newPath(), bundles, target: 'cua-bench' };
    const { result, limitations } = await collectBundles(environment, options);
    for (const folder of cases) {
      const { wordings } = readJson(result.dataset, path.basename(folder), 'settings.json');
      expect(wordings[0].prompt).to.equal(readJson(folder, 'case.json').prompt);
    }
    expect(limitations.join()).to.include("FreeCAD can't be installed on Ubuntu 24.04");
    expect(fs.readFileSync(path.join(result.dataset, 'Dockerfile'), 'utf8'))
      .to.include('"zim"')
      .not.include('freecad');
  });
});
