import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readCapture } from '../../src/capture/read-capture.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { appendAndSave, Bench, TEST_LIMIT_MS, untilFocused, VIRTUAL } from './bench.js';

const TODO = 'Documents/todo.txt';

describe('recorded input', function () {
  this.timeout(TEST_LIMIT_MS);
  let bench: Bench;
  const capture = (output: string, driver: string, ...more: string[]) =>
    bench.rea(0, [
      'capture',
      '--app',
      'mousepad',
      '--argument',
      TODO,
      '--from',
      'seed',
      '--output',
      output,
      '--driver',
      driver,
      '--no-resave',
      ...VIRTUAL,
      ...more,
    ]);
  const inputOf = (folder: string) => readCapture(bench.path(folder)).checkpoints.flatMap(({ input = [] }) => input);

  before(async () => {
    bench = new Bench();
    bench.make('seed', { [TODO]: 'eggs\n' });
    const inAnotherProgram = `xev -name stranger >/dev/null & ${untilFocused('stranger')}; xdotool type secret; kill $!`;
    const { stderr } = await capture(
      'capture',
      `${inAnotherProgram}; ${untilFocused('Mousepad')}; ${appendAndSave('buy milk')}`,
    );
    expect(stderr).to.include('are recorded');
    await bench.rea(0, [
      'export',
      'capture',
      'bundle',
      '--task-name',
      'buy',
      '--prompt',
      'Add the line "buy milk" at the end.',
    ]);
  });
  after(() => bench.close());

  it('holds what went to the application and nothing else, and stays under rea/', () => {
    expect(inputOf('capture').map(({ window: _, ...step }) => step)).to.deep.equal([
      { action: 'key', keys: 'ctrl+End' },
      { action: 'type', text: 'buy milk' },
      { action: 'key', keys: 'ctrl+s' },
    ]);
    const holders = execFileSync('grep', ['-rlF', 'ctrl+End', '.'], { cwd: bench.path('bundle'), encoding: 'utf8' });
    expect(holders).to.equal('./rea/capture/capture.json\n');
  });

  it('is left out with --no-record-input', async () => {
    await capture('silent', appendAndSave('x'), '--no-record-input');
    expect(inputOf('silent')).to.be.empty;
  });

  it('names the step whose window never came', async () => {
    fs.cpSync(bench.path('bundle'), bench.path('astray'), { recursive: true });
    const file = bench.path('astray/rea/capture/capture.json');
    const stored = JSON.parse(fs.readFileSync(file, 'utf8'));
    Object.assign(stored.checkpoints[1].input[1].window, { dialog: true, title: 'Gone' });
    fs.writeFileSync(file, JSON.stringify(stored));
    expect((await bench.rea(1, ['run', 'astray', '--replay'])).stdout)
      .to.include('step 2 of 3')
      .and.include('"Gone" did not appear');
  });

  it('is varied on another seed, and the variant replays', async () => {
    bench.make('other', { [TODO]: 'rice\nbeans\n' });
    bench.make('.', { 'values.csv': 'milk;seed\r\n緑茶 ½;other\r\n;other\r\n' });
    const { variants } = (await bench.json(1, ['vary', 'bundle', 'variants', '--values', 'values.csv']))
      .normalized_result;
    expect(variants.map(({ status }: { status: string }) => status)).to.deep.equal(['written', 'refused']);
    await bench.rea(0, ['run', variants[0].bundle, '--replay', '--keep', 'kept']);
    expect(fs.readFileSync(bench.path(`kept/run-1/home/${TODO}`), 'utf8')).to.equal('rice\nbeans\nbuy 緑茶 ½');
  });

  it('solves the example over Calc and Planner', async () => {
    execFileSync('sh', [path.join(PACKAGE_ROOT, 'examples/calc-to-planner/build.sh'), bench.path('two')]);
    await bench.rea(0, ['run', 'two', '--replay']);
  });
});

describe('rea import --resave', function () {
  this.timeout(TEST_LIMIT_MS);
  let bench: Bench;
  before(() => void (bench = new Bench()));
  after(() => bench.close());

  function resave(status: number, name: string, app: string) {
    const homes = path.join(PACKAGE_ROOT, 'apps-profiles', app, 'cases', name);
    return bench.json(status, [
      'import',
      name,
      '--seed',
      `${homes}/seed`,
      '--end',
      `${homes}/end`,
      '--app',
      app,
      '--resave',
    ]);
  }

  for (const [how, name, app] of [
    ['through the window, past a question', 'calc-xlsx-delete-row', 'libreoffice'],
    ['with no window', 'inkscape-recolour-plain-svg', 'inkscape'],
  ] as const)
    it(`keeps the application's own save, made ${how}`, async () => {
      await resave(0, name, app);
      const { checkpoints, resaved, documents } = readCapture(bench.path(name));
      const versions = [...checkpoints, ...resaved].map(({ files }) => files[documents[0] ?? '']?.sha256);
      expect(new Set(versions.filter(Boolean)).size).to.equal(3);
      expect(Object.keys(resaved[0]?.files ?? {})).to.have.members(Object.keys(checkpoints[0]?.files ?? {}));
    });

  it('takes a save that writes nothing as an answer', async () => {
    const { normalized_result, limitations } = await resave(0, 'mousepad-add-todo', 'mousepad');
    expect(normalized_result).to.deep.include({ resaved: 1, checkpoints: ['baseline', 'end'] });
    expect(limitations.join()).to.include('writes nothing');
  });
});
