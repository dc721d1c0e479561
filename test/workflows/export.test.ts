import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { layState } from '../../src/bundle/lay-state.js';
import { openBundle } from '../../src/bundle/open-bundle.js';
import { exportBundle } from '../../src/workflows/export.js';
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
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

describe('export', () => {
  it('gives the same bytes for the same files, wherever they lay', async () => {
    const bundle = async () => filesIn(await exported(await imported(BEFORE_MILK, WITH_MILK), ADD_MILK));
    expect(await bundle()).to.deep.equal(await bundle());
  });

  it('fills an empty folder, and never one that holds anything', async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    expect(filesIn(await exported(capture, ADD_MILK, { bundle: homeWith({}) }))).to.have.property('rea/task.json');
    const bundle = homeWith({ '.notes': 'mine' });
    expect((await refusalOf(() => exported(capture, ADD_MILK, { bundle }))).code).to.equal('output_exists');
    expect(Object.keys(filesIn(bundle))).to.deep.equal(['.notes']);
  });

  it('warns of a guard on a misspelt file', async () => {
    const guards = ['Documents/tood.txt', TODO, 'Documents'].map((file) => ({
      kind: 'rest_unchanged',
      file,
      guard: true,
    }));
    const task = { ...ADD_MILK, checks: [...ADD_MILK.checks, ...guards] };
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const { limitations } = await exportBundle(environment, { capture, bundle: newPath(), task });
    const warnings = limitations.filter((one) => one.includes('no recorded state'));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('tood.txt').and.include(`Did you mean ${TODO}?`);
  });

  it('takes matches_demonstration on plain text with no view, and says where to find its pointers', async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const at = (pointer: string) => ({ ...ADD_MILK, checks: [{ kind: 'matches_demonstration', file: TODO, pointer }] });
    const graded = await gradedByBoth(
      await exported(capture, at('/root')),
      [WITH_MILK, BEFORE_MILK].map((files) => homeWith(files)),
    );
    expect(graded.map(({ passed }) => passed)).to.deep.equal([true, false]);
    expect((await refusalOf(() => exported(capture, at('/lines')))).message).to.include('--view content');
  });

  it('ships the owned files alone, and nothing of the end under envs/', async () => {
    const unowned = { 'Music/diary.txt': 'a private line' };
    const bundle = await exported(
      await imported({ ...BEFORE_MILK, ...unowned }, { ...WITH_MILK, ...unowned }),
      ADD_MILK,
    );
    for (const [file, bytes] of Object.entries(filesIn(bundle))) {
      expect(String(bytes), file).not.to.match(/a private line|diary/);
      if (file.startsWith('envs/')) expect(String(bytes), file).not.to.include('buy milk');
    }
  });

  it('scrubs the host from every state, and lists the files that still hold it', async () => {
    const traced = {
      'Documents/recent.txt': 'ada@kestrel /home/ada/a\n',
      'Documents/packed.gz': gzipSync('on kestrel '.repeat(9)),
    };
    const capture = await imported({ ...BEFORE_MILK, ...traced }, { ...WITH_MILK, ...traced });
    editJson(
      path.join(capture, 'capture.json'),
      (json) => (json.host = { name: 'kestrel', user: 'ada', home: '/home/ada' }),
    );
    const { result } = await exportBundle(environment, { capture, bundle: newPath(), task: ADD_MILK });
    expect(result.scrubbed_files).to.deep.equal(['Documents/recent.txt']);
    expect(result.files_naming_host).to.deep.equal(['Documents/packed.gz']);
    const files = filesIn(result.bundle);
    expect(String(files['envs/mousepad/seed/Documents/recent.txt'])).to.equal('user@localhost /home/user/a\n');
    for (const [file, bytes] of Object.entries(files))
      if (!bytes.equals(traced['Documents/packed.gz'])) expect(String(bytes), file).not.to.match(/kestrel|home\/ada/);
  });

  it('keeps a big integer exact in both evaluators', async () => {
    const [file, id] = ['Documents/a.json', 9007199254740993n];
    const [seed, end] = [
      homeWith({ [file]: `{"__proto__": ${id - 1n}}` }),
      homeWith({ [file]: `{"__proto__": ${id}}` }),
    ];
    const checks = [{ kind: 'value_equals', file, pointer: '/__proto__', value: id }];
    const graded = await gradedByBoth(await exported(await imported(seed, end), { ...ADD_MILK, checks }), [seed, end]);
    expect(graded.map(({ passed }) => passed)).to.deep.equal([false, true]);
  });

  it('with no task writes the application alone, whose states can be laid down with modes and empty folders', async () => {
    const seed = homeWith({ ...BEFORE_MILK, 'Documents/run.sh': 'true\n' });
    fs.chmodSync(path.join(seed, 'Documents/run.sh'), 0o700);
    fs.chmodSync(path.join(seed, TODO), 0o444);
    fs.mkdirSync(path.join(seed, 'Documents/archive'));
    const bundle = openBundle(environment, await exported(await imported(seed, WITH_MILK), undefined));
    expect(bundle.task).to.equal(undefined);
    const home = homeWith({});
    layState(bundle, 'seed', home);
    expect(fs.statSync(path.join(home, 'Documents/run.sh')).mode & 0o700).to.equal(0o700);
    expect(fs.statSync(path.join(home, TODO)).mode & 0o600).to.equal(0o600);
    expect(fs.readdirSync(path.join(home, 'Documents/archive'))).to.deep.equal([]);
    layState(bundle, 'end', home);
    expect(filesIn(path.join(home, 'Documents'))).to.deep.equal({ 'todo.txt': Buffer.from(WITH_MILK[TODO]) });
  });
});
