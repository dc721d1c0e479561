import { expect } from 'chai';
import path from 'node:path';
import { createEnvironment } from '../../../src/composition-root.js';
import { collectBundles, type CollectOptions } from '../../../src/workflows/collect.js';
import { exportBundle } from '../../../src/workflows/export.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  environment,
  exported,
  filesIn,
  homeWith,
  imported,
  newPath,
  readJson,
  TODO,
  WITH_MILK,
} from '../../helpers/workbench.js';

type Files = Record<string, Buffer>;

const collected = async (bundle: string, options: Partial<CollectOptions>) =>
  (await collectBundles(environment, { dataset: newPath('set'), bundles: [bundle], ...options })).result.dataset;
const under = (files: Files, form: RegExp): Files =>
  Object.fromEntries(Object.entries(files).filter(([file]) => form.test(file)));

/** What reaches the agent's machine. `npm run check:runners` also searches the running machines. */
const SENT: Record<string, (files: Files) => Files> = {
  'agent-env': (files) => under(files, /^envs\//),
  'cua-bench'(files) {
    const settings = JSON.parse(String(files['task/settings.json']));
    const keys = /^FOR_SANDBOX = \((.*)\)$/m.exec(String(files['task/main.py']))![1]!;
    const sent = JSON.parse(`[${keys}]`).map((key: string) => settings[key]);
    const image = under(files, /^(Dockerfile|install.sh|task\/(sandbox|seed)\/)/);
    return { ...image, 'application.json': Buffer.from(JSON.stringify(sent)) };
  },
  harbor(files) {
    const compose = 'task/environment/docker-compose.yaml';
    const withoutKeyHash = String(files[compose]).replace(/(ORACLE_KEY_SHA256: )"[0-9a-f]{64}"/, '$1');
    return { ...under(files, /^task\/environment\//), [compose]: Buffer.from(withoutKeyHash) };
  },
  osworld(files) {
    const { config, evaluator } = JSON.parse(String(files['examples/mousepad/task.json']));
    const steps = JSON.stringify([config, evaluator.postconfig]);
    const uploads = [...steps.matchAll(/"local_path":"(.*?)"/g)].map(([, file]) => [file, files[file!]]);
    return { ...Object.fromEntries(uploads), steps: Buffer.from(steps) };
  },
};

describe('every target', () => {
  const bundles: string[] = [];
  let declining: string;
  before(async () => {
    for (const item of ['persimmon', 'rutabaga']) {
      const end = { [TODO]: `${BEFORE_MILK[TODO]}${item}\n`, [`Documents/${item}.txt`]: item };
      const checks = [{ id: `has-${item}`, kind: 'lines_present', file: TODO, lines: [item] }];
      const capture = await imported(BEFORE_MILK, end, { documents: [TODO] });
      bundles.push(await exported(capture, { name: 'task', prompt: `Add ${item}.`, checks }));
    }
    const task = { name: 'task', prompt: 'Add a kayak.', expected_outcome: 'stop' };
    declining = await exported(await imported(BEFORE_MILK, BEFORE_MILK), task);
  });

  for (const [target, sent] of Object.entries(SENT)) {
    it(`sends the agent's machine in ${target} the same bytes, whatever the checks and the answer`, async () => {
      const [one, other] = await Promise.all(
        bundles.map(async (bundle) => sent(filesIn(await collected(bundle, { target })))),
      );
      expect(Object.keys(one!).join()).to.include(`seed/${TODO}`).and.include('desktop.py');
      expect(one).to.deep.equal(other);
      expect(Object.values(one!).join()).not.to.match(/persimmon|lines_present/);
    });
  }

  it('tells the agent how to decline in the way that its runner has', async () => {
    const told = async (target: string, file: string) => String(filesIn(await collected(declining, { target }))[file]);
    expect(await told('agent-env', 'tasks/task.json'))
      .to.include('final reply')
      .and.not.include('agent-reply.txt');
    expect(await told('cua-bench', 'task/settings.json')).to.include('to the file agent-reply.txt');
    expect(await told('harbor', 'task/instruction.md')).to.include('the tool "reply"');
    expect(await told('osworld', 'examples/mousepad/task.json')).to.include('answer FAIL');
  });

  it('presses Ctrl+S in OSWorld, and names an image in cua-bench, only when asked', async () => {
    const steps = async (pressSave: boolean) =>
      JSON.stringify(
        readJson(await collected(bundles[0]!, { target: 'osworld', pressSave }), 'examples/mousepad/task.json'),
      );
    expect(await steps(true)).to.include('hotkey');
    expect(await steps(false)).not.to.include('hotkey');
    const image = async (named?: string) =>
      readJson(await collected(bundles[0]!, { target: 'cua-bench', image: named }), 'task/settings.json').image;
    expect([await image(), await image('office:1')]).to.deep.equal([null, 'office:1']);
  });

  it("installs as the profile says for the runner's system, and says when it can't", async () => {
    const systems = {
      'debian-12': { replace: { mousepad: ['mousepad-classic', 'mousepad-data'] } },
      'ubuntu-24.04': { unavailable: 'It was dropped.' },
      'ubuntu-22.04': { warning: 'It is old.' },
    };
    const profile = homeWith({
      'profile.json': JSON.stringify({ extends: 'mousepad', install: { packages: ['mousepad'], systems } }),
    });
    const [capture, bundle] = [await imported(BEFORE_MILK, WITH_MILK), newPath()];
    const withProfile = await createEnvironment({ profiles: [profile] });
    const { limitations } = await exportBundle(withProfile, { capture, bundle, task: ADD_MILK });
    expect(limitations.join()).to.include("can't be installed on Ubuntu 24.04, which agent-env runs. It was dropped.");

    const collect = (target: string) => collectBundles(environment, { dataset: newPath(), bundles: [bundle], target });
    expect((await collect('osworld')).limitations.join()).to.include('may not work on Ubuntu 22.04');
    const harbor = await collect('harbor');
    expect(harbor.limitations).to.deep.equal([]);
    const { Dockerfile } = filesIn(path.join(harbor.result.dataset, 'add-milk/environment/desktop'));
    expect(String(Dockerfile)).to.include('"mousepad-classic", "mousepad-data"').and.not.include('"mousepad"');
  });
});
