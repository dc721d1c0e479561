import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { collectBundles, type CollectOptions } from '../../src/workflows/collect.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  filesIn,
  imported,
  newPath,
  readJson,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const URL = 'https://example.org/set.git';
const collect = (bundles: string[], options: Partial<CollectOptions> = {}) =>
  collectBundles(environment, { dataset: newPath('set'), bundles, ...options });
const git = (folder: string, ...words: string[]) =>
  execFileSync('git', ['-C', folder, '-c', 'user.name=a', '-c', 'user.email=a@localhost', ...words], {
    encoding: 'utf8',
  }).trim();

describe('collect', () => {
  let [first, sameSeed, otherSeed] = ['', '', ''];
  before(async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    first = await exported(capture, ADD_MILK);
    sameSeed = await exported(capture, { ...ADD_MILK, name: 'same-seed', split: 'test' });
    otherSeed = await exported(await imported({ [TODO]: 'tea\n' }, WITH_MILK), {
      ...ADD_MILK,
      name: 'other-seed',
      split: 'test',
    });
  });

  it('shares an environment only between tasks with the same seed, which each verifier then names', async () => {
    const { dataset, tasks } = (await collect([first, sameSeed, otherSeed])).result;
    const seeds = tasks.map(({ name, application }) => {
      expect(readJson(dataset, `tasks/${name}.json`)[0].env_id).to.equal(application);
      expect(fs.readFileSync(path.join(dataset, `artifacts/${name}-check/verify.py`), 'utf8')).to.include(
        `"${application}"`,
      );
      return fs.readFileSync(path.join(dataset, 'envs', application, 'seed', TODO), 'utf8');
    });
    expect(seeds).to.deep.equal([BEFORE_MILK[TODO], 'tea\n', BEFORE_MILK[TODO]]);
    expect(fs.readdirSync(path.join(dataset, 'envs'))).to.have.length(2);
  });

  it('leaves the prompts alone in a set where no task states an outcome', async () => {
    const { dataset } = (await collect([first])).result;
    expect(readJson(dataset, 'tasks/add-milk.json')).to.deep.include({
      id: 'prompt',
      type: 'prompt_agent',
      prompt: ADD_MILK.prompt,
    });
  });

  it('warns only when splits share a seed document', async () => {
    expect((await collect([first, otherSeed])).limitations).to.deep.equal([]);
    expect((await collect([first, sameSeed])).limitations.join()).to.include(
      `train (add-milk) and test (same-seed) share the seed document ${TODO}`,
    );
  });

  for (const target of ['agent-env', 'cua-bench', 'harbor', 'osworld']) {
    it(`gives ${target} the same bytes in any order`, async () => {
      const files = async (...bundles: string[]) => filesIn((await collect(bundles, { target })).result.dataset);
      expect(await files(first, otherSeed)).to.deep.equal(await files(otherSeed, first));
    });
  }

  it('refuses a name clash, a bundle with no task, an invalid edit and an unknown target, and writes nothing', async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const edited = await exported(capture, { ...ADD_MILK, name: 'edited' });
    editJson(path.join(edited, 'rea/task.json'), (task) => (task.checks[0].lines = ['eggs']));
    const dataset = newPath();
    const codeFor = async (bundle: string, options = {}) =>
      (await refusalOf(() => collect([first, bundle], { dataset, ...options }))).code;
    expect(await codeFor(await exported(capture, ADD_MILK))).to.equal('repeated_name');
    expect(await codeFor(await exported(capture, undefined))).to.equal('no_task');
    expect(await codeFor(edited)).to.equal('passes_on_seed');
    expect(await codeFor(otherSeed, { target: 'cuabench' })).to.equal('unknown_target');
    expect(await codeFor(otherSeed, { registry: URL })).to.equal('usage');
    expect(await codeFor(otherSeed, { image: 'office:1' })).to.equal('usage');
    expect(await codeFor(otherSeed, { target: 'harbor', pressSave: true })).to.equal('usage');
    expect(await codeFor(otherSeed, { target: 'cua-bench', image: 'a; b' })).to.equal('bad_name');
    expect(fs.readdirSync(path.dirname(dataset))).to.deep.equal([]);
  });

  describe('--registry', () => {
    const options = { target: 'cua-bench', registry: URL };

    it('commits a new set, and pins that commit', async () => {
      const { dataset } = (await collect([first], options)).result;
      const [entry] = readJson(dataset, 'registry.json');
      expect(entry).to.include({
        name: 'set',
        version: '1.0',
        git_url: URL,
        git_commit_id: git(dataset, 'rev-parse', 'HEAD'),
      });
      expect(git(dataset, 'show', `${entry.git_commit_id}:${entry.tasks[0].path}/main.py`)).to.include('cua_bench');
      expect(git(dataset, 'status', '--porcelain')).to.equal('');
    });

    it("pins a set in the user's repository once all of it is committed", async () => {
      const repository = path.dirname(newPath());
      const dataset = path.join(repository, 'sets/milk');
      const pin = () => collect([first], { ...options, dataset });
      await collect([first], { target: 'cua-bench', dataset });
      git(repository, 'init', '--quiet');
      git(repository, 'commit', '--quiet', '--allow-empty', '--message=Start');
      expect((await refusalOf(pin)).code).to.equal('not_committed');
      git(repository, 'add', '.');
      git(repository, 'commit', '--quiet', '--message=Add the set');
      await pin();
      expect(readJson(dataset, 'registry.json')[0]).to.include({
        path: 'sets/milk',
        git_commit_id: git(repository, 'rev-parse', 'HEAD'),
      });
      expect((await refusalOf(() => collect([otherSeed], { ...options, dataset }))).code).to.equal('output_exists');
    });
  });
});
