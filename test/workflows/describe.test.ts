import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describeCapture } from '../../src/workflows/describe.js';
import { children, json } from '../helpers/drafts.js';
import {
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  imported,
  newPath,
  REA,
  rea,
  readJson,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const PROMPT = 'Add buy milk to my list.';

describe('rea describe', () => {
  let capture: string;
  before(async () => (capture = await imported(BEFORE_MILK, WITH_MILK)));

  it('prints Evidence under its long name too', () => {
    const evidence = JSON.parse(
      rea('describe-desktop-application-task', capture, '--view', 'raw', '--format', 'json').stdout,
    );
    expect(evidence).to.include({
      operation: 'describe_desktop_application_task',
      predicate_type: 'rea.desktop-application-task-draft',
    });
    expect(evidence.normalized_result).to.deep.include({
      application: { name: 'mousepad', title: 'Mousepad', window_class: 'mousepad' },
      owned_paths: ['.config/Mousepad', 'Documents'],
      checkpoints: { baseline: 'baseline', final: 'end' },
      notes: [],
    });
    expect(evidence.normalized_result.task.name).to.equal('change');
    expect(evidence.normalized_result.task.checks).to.deep.equal([
      { id: 'check-1', kind: 'lines_present', file: TODO, lines: ['buy milk'] },
    ]);
  });

  it('prints an integer past 2^53 exactly', async () => {
    const large = await imported({ 'Documents/a.json': '{"n":1}' }, { 'Documents/a.json': '{"n":9007199254740993}' });
    expect(rea('describe', large, '--view', 'raw', '--format', 'json').stdout).to.include('"value": 9007199254740993');
  });

  it('tells a person what changed, what was set aside and what is checked', async () => {
    const { before, after } = children(
      '<v zoom="1"/><t name="A" work="1"/><t/>',
      '<v zoom="2"/><t name="A" work="9"/><t/>',
    );
    const { stdout } = rea(
      'describe',
      await imported({ 'Documents/a': before }, { 'Documents/a': after }),
      '--view',
      'raw',
    );
    expect(stdout).to.include('t[A] > work: 1 -> 9');
    expect(stdout).to.include('1 value (zoom): it records how the document was shown or saved');
    expect(stdout).to.include('check-1: t[A] > work is "9"');
  });

  it("keeps a document's escape sequences from the terminal", async () => {
    const { before, after } = json({}, { '\u001b[2J': '\u009b2J' });
    const { stdout } = rea(
      'describe',
      await imported({ 'Documents/a': before }, { 'Documents/a': after }),
      '--view',
      'raw',
    );
    expect(stdout).to.include('2J').and.not.to.include('\u001b').and.not.to.include('\u009b');
  });

  it('gives a placeholder prompt that the export refuses', async () => {
    const { task } = (await describeCapture(environment, { capture })).result;
    expect((await refusalOf(() => exported(capture, task))).code).to.equal('placeholder_prompt');
  });

  for (const view of ['raw', 'content'] as const) {
    it(`writes a ${view} task with its prompt, guards and schema, which exports`, async () => {
      const writeTask = newPath('task.json');
      const { task, guards } = (await describeCapture(environment, { capture, view, prompt: PROMPT, writeTask }))
        .result;
      const { $schema, ...written } = readJson(writeTask);
      expect(guards).not.to.be.empty;
      expect(written).to.deep.equal({ name: 'change', prompt: PROMPT, checks: [...task.checks, ...guards] });
      expect(readJson(fileURLToPath($schema)).title).to.equal('rea task');
      await exported(capture, writeTask);
    });
  }

  it('overwrites no task file', async () => {
    const writeTask = newPath('task.json');
    fs.writeFileSync(writeTask, 'edited');
    expect((await refusalOf(() => describeCapture(environment, { capture, writeTask }))).code).to.equal(
      'output_exists',
    );
    expect(fs.readFileSync(writeTask, 'utf8')).to.equal('edited');
  });

  it('compares the checkpoints that are named, and refuses an unknown or reversed pair', async () => {
    const three = await imported(BEFORE_MILK, WITH_MILK);
    editJson(`${three}/capture.json`, ({ checkpoints }) => checkpoints.push({ ...checkpoints[0], name: 'undone' }));
    const between = (seedCheckpoint?: string, endCheckpoint?: string) =>
      describeCapture(environment, { capture: three, view: 'raw', seedCheckpoint, endCheckpoint });
    expect((await between()).result.files).to.deep.equal([]);
    expect((await between('end')).result.task.checks[0]?.kind).to.equal('lines_absent');
    expect((await between(undefined, 'end')).result.task.checks[0]?.kind).to.equal('lines_present');
    expect((await refusalOf(() => between('later'))).code).to.equal('unknown_checkpoint');
    expect((await refusalOf(() => between('undone', 'end'))).code).to.equal('end_before_seed');
  });

  it('loads neither zod nor a format library for a text file', () => {
    const probe = newPath('probe.cjs');
    fs.writeFileSync(probe, "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));");
    const { stderr, status } = spawnSync(process.execPath, ['--require', probe, REA, 'describe', capture], {
      encoding: 'utf8',
    });
    expect(status).to.equal(0);
    expect(stderr)
      .to.include('reflect-metadata')
      .and.not.to.match(/node_modules\/(zod|fast-xml-parser|yauzl|better-sqlite3)\//);
  });

  it('is what rea export --prompt exports, unless it has no check', async () => {
    const bundle = await exported(capture, undefined, { prompt: PROMPT, taskName: 'milk' });
    const { task, guards } = (await describeCapture(environment, { capture, prompt: PROMPT })).result;
    expect(readJson(bundle, 'rea/task.json').checks).to.deep.equal([...task.checks, ...guards]);
    const unchanged = await imported(BEFORE_MILK, BEFORE_MILK);
    const refusal = await refusalOf(() => exported(unchanged, undefined, { prompt: PROMPT, taskName: 'milk' }));
    expect(refusal.message).to.include('Nothing changed');
  });
});
