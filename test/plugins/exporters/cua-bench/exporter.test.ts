import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { collectBundles } from '../../../../src/workflows/collect.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  homeWith,
  imported,
  newPath,
  TODO,
  WITH_MILK,
} from '../../../helpers/workbench.js';
import { runTask } from './run-task.js';

const ODD_FILE = `Documents/it's "$(id)" é.txt`;
const PROMPT = 'Add "milk" $(id) \\n\n"""';

/** A task whose application needs no display. */
async function taskFolder(settings: object = {}): Promise<string> {
  const capture = await imported({ ...BEFORE_MILK, [ODD_FILE]: 'a' }, { ...WITH_MILK, [ODD_FILE]: 'a' });
  const checks = [...ADD_MILK.checks, { kind: 'file_present', file: ODD_FILE, guard: true }];
  const task = { ...ADD_MILK, checks, split: 'test', variations: [{ style: 'casual', prompt: PROMPT }] };
  const dataset = newPath();
  await collectBundles(environment, { dataset, bundles: [await exported(capture, task)], target: 'cua-bench' });
  const plain = {
    packages: ['coreutils'],
    dconf_paths: [],
    command: ['tail', '-F', `{home}/${ODD_FILE}`],
    window_class: null,
  };
  editJson(path.join(dataset, 'add-milk/settings.json'), (json) => Object.assign(json, plain, settings));
  return path.join(dataset, 'add-milk');
}

function sandbox(variables: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const none = { DISPLAY: 'none', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  return { PATH: process.env.PATH, HOME: homeWith({}), TMPDIR: homeWith({}), ...none, ...variables };
}

describe('the cua-bench exporter, in a stand-in for the runner', () => {
  let folder: string;
  before(async () => (folder = await taskFolder()));

  it('has a variant for each wording, in its own split alone', async () => {
    const [variants] = await runTask(folder, 'test', sandbox(), ['variants']);
    expect(variants.map(({ task_id, description }: Record<string, string>) => [task_id, description])).to.deep.equal([
      ['add-milk', ADD_MILK.prompt],
      ['add-milk__casual_1', PROMPT],
    ]);
    expect(variants[0].computer.provider).to.equal('native');
    expect(await runTask(folder, 'train', sandbox(), ['variants'])).to.deep.equal([null]);
  });

  it('hands `cb run` the split that REA_SPLIT names', async () => {
    expect((await runTask(folder, 'train', sandbox({ REA_SPLIT: 'test' }), ['variants']))[0]).to.have.length(2);
    expect(await runTask(folder, 'train', sandbox({ REA_SPLIT: 'train' }), ['variants'])).to.deep.equal([[]]);
  });

  it('keeps the solution out of the sandbox, and waits for a save that ends after the agent has', async () => {
    const late = `(sleep 1; echo buy milk >> ${TODO}) >/dev/null &`;
    const litter = `cd Documents; mkfifo pipe; ln -s nowhere link; touch "$(printf 'a\\n\\377')"`;
    const search = 'grep -rl "buy milk" . "$TMPDIR" || true';
    const results = await runTask(folder, 'test', sandbox(), ['setup', search, litter, late, 'evaluate']);
    expect(results).to.deep.equal([null, '', '', '', [1]]);
  });

  it('follows no link out of the home', async () => {
    const outside = path.join(homeWith(WITH_MILK), TODO);
    const [, , score] = await runTask(folder, 'test', sandbox(), ['setup', `ln -sf ${outside} ${TODO}`, 'evaluate']);
    expect(score).to.deep.equal([0]);
  });

  it("raises when the sandbox can't be reached", async () => {
    const [, outcome] = await runTask(folder, 'test', sandbox(), ['disconnect', 'evaluate']);
    expect(outcome.raised).to.include('the sandbox is gone');
  });

  it('notices a failed command, though the runner reports success', async () => {
    const failing = await taskFolder({ command: ['sh', '-c', 'echo no display; exit 7'], window_class: 'editor' });
    const [outcome] = await runTask(failing, 'test', sandbox(), ['setup']);
    expect(outcome.raised).to.include('status 7: no display');
  });

  it('installs only the packages that are missing, and notices when that fails', async () => {
    const programs = homeWith({
      'apt-get': '#!/bin/sh\n[ "$1" = update ] || { echo "$*"; exit 100; }\n',
      sudo: '#!/bin/sh\nshift; exec "$@"\n',
    });
    for (const program of fs.readdirSync(programs)) fs.chmodSync(path.join(programs, program), 0o755);
    const needy = await taskFolder({ packages: ['coreutils', 'rea-absent'] });
    const [outcome] = await runTask(needy, 'test', sandbox({ PATH: `${programs}:${process.env.PATH}` }), ['setup']);
    expect(outcome.raised).to.match(/^install_packages failed in the sandbox: install .* -- rea-absent$/);
  });
});
