import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { shellLine } from '../../src/desktop/programs.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { connect } from '../mcp/client.js';
import { Bench, TEST_LIMIT_MS } from './bench.js';

const SEED = path.join(PACKAGE_ROOT, 'examples/price-list/seed');
const AGENT = fileURLToPath(new URL('mcp-agent.js', import.meta.url));
const PROMPT = 'In prices.ods, rename the croissant to Pain perdu, change its price to 1.85, and save.';
const CALLS: [string, object][] = [
  ['screenshot', {}],
  ['key', { keys: 'ctrl+Home Down Down Down' }],
  ['type', { text: 'Pain perdu\t1.85\n' }],
  ['key', { keys: 'ctrl+s' }],
];

describe('a client that speaks only MCP', function () {
  this.timeout(TEST_LIMIT_MS);
  let bench: Bench;
  let rea: Awaited<ReturnType<typeof connect>>;
  before(async () => {
    bench = new Bench();
    rea = await connect(bench.folder, { HOME: bench.realHome, LANG: 'C.UTF-8' });
    await rea.call('start_capture', {
      app: 'libreoffice',
      arguments: ['Documents/prices.ods'],
      from: SEED,
      output: 'capture',
    });
    for (const [name, input] of CALLS) await rea.call(name, input);
    expect(await rea.call('checkpoint', { name: 'saved' })).to.include('Recorded the checkpoint "saved"');
    expect((await rea.attempt('checkpoint', { name: 'saved' })).text).to.include('is taken');
    expect(await rea.json('finish_capture')).to.include({ resaved: 1, input_steps: 7 });
    const { task, guards } = await rea.json('describe', { capture: 'capture', prompt: PROMPT });
    const edited = { ...task, name: 'price', split: 'test', checks: [...task.checks, ...guards] };
    expect(await rea.call('export', { capture: 'capture', bundle: 'bundle', task: edited })).to.include(
      'what was typed',
    );
  });
  after(async () => {
    await rea.client.close();
    await bench.close();
  });

  it("solves its Calc task under rea run with the desktop's tools alone, and the run is kept", async () => {
    const agentCommand = shellLine([process.execPath, AGENT, JSON.stringify(CALLS)]);
    const { runs } = await rea.json('run', { bundle: 'bundle', agentCommand, runs: 1, keep: 'kept' });
    expect(runs[0]).to.include({ passed: true, steps: 4 });
    expect(runs[0].duration_seconds).to.be.above(0);
    const kept = (file: string) => fs.readFileSync(bench.path(`kept/run-1/${file}`), 'latin1');
    expect(kept('agent-output.txt')).to.equal('screenshot click drag scroll type key\n');
    const steps = kept('trajectory.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(steps.map(({ action }) => action)).to.deep.equal(CALLS.map(([name]) => name));
    for (const { screenshot, time } of steps) {
      expect(kept(screenshot)).to.match(/^.PNG/);
      expect(Date.parse(time)).to.be.above(0);
    }
  });

  it('attaches to a run itself', async () => {
    expect(await rea.call('run', { bundle: 'bundle', attach: true })).to.include(PROMPT);
    for (const [name, input] of CALLS) await rea.call(name, input);
    expect(await rea.call('finish_run')).to.include('Solved 1 of 1');
  });

  it('varies it, refusing the row that Calc completes to another name, and goes on where it stopped', async () => {
    const values = [
      ['Pain perdu', '1.85'],
      ['Éclair, small', '2.50'],
      ['Rye', '3'],
    ];
    const { variants } = await rea.json('vary', { bundle: 'bundle', folder: 'variants', values, jobs: 2 });
    expect(variants[0].status, JSON.stringify(variants)).to.equal('written');
    expect(variants[1].error).to.include({ code: 'value_not_saved' });
    expect(fs.readdirSync(bench.path('variants'))).to.have.length(1);
    const task = JSON.parse(fs.readFileSync(bench.path(`${variants[0].bundle}/rea/task.json`), 'utf8'));
    expect(task).to.include({
      split: 'test',
      prompt: PROMPT.replace('Pain perdu', 'Éclair, small').replace('1.85', '2.50'),
    });
    expect(await rea.call('verify', { bundle: variants[0].bundle, homes: ['kept/run-1/home'] })).to.include('FAIL');
    expect(await rea.call('vary', { bundle: 'bundle', folder: 'variants', values: values.slice(0, 2) })).to.include(
      'Kept 1',
    );
  });
});
