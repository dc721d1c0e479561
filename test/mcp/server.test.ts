import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { newPath } from '../helpers/workbench.js';
import { connect } from './client.js';

const EXAMPLE = path.join(PACKAGE_ROOT, 'examples/task-set/add-milk');

describe('rea mcp', function () {
  this.timeout(120_000);
  let rea: Awaited<ReturnType<typeof connect>>;
  before(async () => {
    const folder = newPath();
    fs.mkdirSync(folder, { recursive: true });
    rea = await connect(folder);
  });
  after(() => rea.client.close());

  it('has a described tool for every command, and those that work a window', async () => {
    const { commands } = JSON.parse(fs.readFileSync(path.join(PACKAGE_ROOT, 'oclif.manifest.json'), 'utf8'));
    const { tools } = await rea.client.listTools();
    expect(tools.map(({ name }) => name)).to.have.members([
      ...Object.keys(commands).flatMap((id) => (id === 'mcp' ? [] : id.replace(':', '_'))),
      ...['start_capture', 'checkpoint', 'finish_capture', 'finish_run'],
      ...['screenshot', 'click', 'drag', 'scroll', 'type', 'key'],
    ]);
    expect(tools.filter(({ description }) => !description)).to.be.empty;
    const run = tools.find(({ name }) => name === 'run')?.inputSchema;
    expect(run?.required).to.deep.equal(['bundle']);
    expect(run?.properties?.timeoutSeconds).to.include({ type: 'integer', minimum: 1 });
  });

  it('imports, drafts, exports an edited task and grades, with no file of its own', async () => {
    await rea.call('import', { capture: '-c', seed: `${EXAMPLE}/seed`, end: `${EXAMPLE}/end`, app: 'mousepad' });
    const { task, guards } = await rea.json('describe', { capture: '-c', prompt: '--Add "buy milk" to my list.' });
    expect(task.prompt).to.equal('--Add "buy milk" to my list.');
    await rea.call('export', {
      capture: '-c',
      bundle: 'b',
      task: { ...task, name: 'milk', checks: [...task.checks, ...guards] },
    });
    expect(rea.progress).to.include('Validating');
    const graded = await rea.call('verify', { bundle: 'b', homes: [`${EXAMPLE}/end`, `${EXAMPLE}/wrong-line-lost`] });
    expect(graded).to.match(/PASS .*end\n[^]*FAIL .*wrong-line-lost/);
  });

  it('answers a mistake with a result that names the remedy in its own terms', async () => {
    const answers = [
      [await rea.attempt('export', { capture: '-c', bundle: 'x', prompt: 'p' }), '`prompt` and `taskName` go together'],
      [await rea.attempt('export', { capture: '-c', bundle: 'x', task_name: 'p' }), 'task_name'],
      [await rea.attempt('run', { bundle: 'b', replay: true }), 'Error (no_recorded_input)'],
      [await rea.attempt('vary', { bundle: 'b', folder: 'v', values: [['milk'], ['tea']] }), 'rea capture'],
      [await rea.attempt('click', { x: 1, y: 1 }), 'Call start_capture'],
      [await rea.attempt('finish_run'), 'Call run with attach'],
      [await rea.attempt('start_capture', { output: 'c', app: 'nothing' }), 'No profile is named "nothing"'],
      [await rea.attempt('capture', { output: 'c', app: 'mousepad' }), 'use start_capture'],
    ] as const;
    for (const [{ text, isError }, remedy] of answers)
      expect([isError, text.includes(remedy)], text).to.deep.equal([true, true]);
  });
});
