import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { sheetCheckKinds } from '../../plugins/checks/sheets/index.js';
import { createEnvironment } from '../../src/composition-root.js';
import { formatRuleBook } from '../../src/grade/documents/decode-content.js';
import { folderHome } from '../../src/grade/documents/folder-home.js';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../src/grade/documents/memory-home.js';
import { gradeAttempt } from '../../src/grade/grade-attempt.js';
import { DEFAULT_LIMITS, type Check, type CheckKind, type Contributions } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { undecided } from '../../src/toolkit/meaning/verdicts.js';
import { buildVerifier } from '../../src/bundle/verifier/build-verifier.js';
import { pythonString } from '../../src/bundle/verifier/python-literals.js';

const MILK = { kind: 'lines_present', file: 'todo.txt', lines: ['milk'] };
const AWKWARD = `'''"""\\ $(id) $& \${x} é😀\u2028 DATA = "{}"\\`;

const python = path.join(PACKAGE_ROOT, 'test/fixtures/verifier-plugin/shouting.py');
const SHOUTING_MODULE = path.join(PACKAGE_ROOT, 'test/fixtures/verifier-plugin/shouting.mjs');
const GUARD = { kind: 'rest_unchanged', file: 'todo.txt' };
const pythonOnly = (name: string): CheckKind => ({
  name,
  python,
  fields: () => ({}),
  explain: () => name,
  evaluate: async () => undecided('these tests run only its Python'),
});
const SHOUTING: Contributions = {
  checkKind: [pythonOnly('says_hello'), pythonOnly('crash')],
  formatReader: [
    {
      name: 'shout',
      python,
      accepts: (_name, bytes) => bytes.toString().startsWith('!'),
      read: ({ bytes }) => ({ format: 'shout', shape: 'value', view: bytes.toString().slice(1).toLowerCase() }),
    },
  ],
};

describe('verify.py', () => {
  let scratch: string;
  beforeEach(() => (scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-test-'))));
  afterEach(() => fs.rmSync(scratch, { recursive: true }));

  function homeWith(files: Record<string, string>) {
    const home = fs.mkdtempSync(path.join(scratch, 'home-'));
    for (const [file, text] of Object.entries(files)) fs.writeFileSync(path.join(home, file), text);
    return home;
  }

  async function build(checks: Check[], demonstrated = {}, plugins: (Contributions | string)[] = []) {
    const environment = await createEnvironment({ plugins, limits: { ...DEFAULT_LIMITS, file_bytes: 1000 } });
    const open = (files: Record<string, string>) => new HomeDocuments(environment, memoryHome(files));
    const task = { name: 'task', prompt: AWKWARD, checks };
    const baselines = { seed: open({}), demonstration: open(demonstrated) };
    const source = await buildVerifier(environment, { task, rules: formatRuleBook(environment.registry), baselines });
    const script = path.join(scratch, 'verify.py');
    fs.writeFileSync(script, source);
    return {
      source,
      run(...homes: string[]) {
        const { status, stdout, stderr } = spawnSync('python3', ['-I', '-S', script, ...homes], { encoding: 'utf8' });
        return { status, stderr, ...JSON.parse(stdout) };
      },
      runWith(REA_NODE: string, home: string) {
        const { status, stdout } = spawnSync('python3', ['-I', '-S', script, home], {
          env: { ...process.env, REA_NODE },
        });
        return { status, ...JSON.parse(stdout.toString()) };
      },
      script,
      grade: (home: string) =>
        gradeAttempt(
          environment,
          task,
          new HomeDocuments(environment, folderHome(home, environment.limits)),
          baselines,
        ),
    };
  }

  it('grades homes in the order given, and exits with 1 when one fails', async () => {
    const { run } = await build([MILK]);
    const [right, wrong] = [homeWith({ 'todo.txt': 'milk\n' }), homeWith({ 'todo.txt': 'eggs\n' })];
    expect(run(right).status).to.equal(0);
    const { status, homes } = run(wrong, right);
    expect(status).to.equal(1);
    expect(homes[0]).to.deep.include({ home: wrong, passed: false, score: 0 });
    expect(homes[1]).to.deep.include({ home: right, passed: true, score: 1 });
    expect(homes[0].results[0]).to.include({ id: 'check-1', passed: false, decided: true });
  });

  it('exits with 2 without a home, or with one that is no folder', async () => {
    const { run } = await build([MILK]);
    expect(run().status).to.equal(2);
    const { status, stderr } = run(homeWith({}), path.join(scratch, 'nowhere'));
    expect(status).to.equal(2);
    expect(stderr).to.include('nowhere is not a folder');
  });

  it('exits with 3 on a crash', async () => {
    const { run } = await build([{ kind: 'crash', file: 'a' }], {}, [SHOUTING]);
    const { status, error } = run(homeWith({}));
    expect(status).to.equal(3);
    expect(error.message).to.include('a fault in a plugin');
  });

  it('agrees with TypeScript on a folder, a pipe, a link and a file that is too large', async () => {
    const verifier = await build([
      MILK,
      ...['file_present', 'file_absent'].map((kind) => ({ kind, file: 'todo.txt' })),
    ]);
    const outside = path.join(homeWith({ real: 'milk\n' }), 'real');
    const cases: [(file: string) => unknown, boolean[], string][] = [
      [(file) => fs.mkdirSync(file), [false, false, false], 'a folder'],
      [(file) => execFileSync('mkfifo', [file]), [false, false, false], 'a pipe'],
      [(file) => fs.symlinkSync(outside, file), [false, false, false], 'out of the home'],
      [(file) => fs.symlinkSync('real', file), [true, true, false], 'milk'],
      [(file) => fs.symlinkSync('nothing', file), [false, false, true], 'does not exist'],
      [(file) => fs.symlinkSync('todo.txt', file), [false, true, false], 'could not be read'],
      [(file) => fs.writeFileSync(file, 'milk\n'.repeat(201)), [false, true, false], 'file_bytes'],
    ];
    const homes = cases.map(() => homeWith({ real: 'milk\n' }));
    cases.forEach(([make], index) => make(path.join(homes[index]!, 'todo.txt')));
    const twin = verifier.run(...homes).homes;
    for (const [index, [, passes, cause]] of cases.entries()) {
      for (const { results } of [twin[index], await verifier.grade(homes[index]!)]) {
        expect(
          results.map(({ passed }: { passed: boolean }) => passed),
          cause,
        ).to.deep.equal(passes);
        expect(results[0].reason).to.include(cause);
      }
    }
  });

  it("keeps a task's text as text, and is the same bytes every time", async () => {
    const checks = [{ ...MILK, id: AWKWARD, lines: [AWKWARD] }];
    const { run, source } = await build(checks);
    expect(run(homeWith({ 'todo.txt': AWKWARD })).homes[0].results[0]).to.include({ id: AWKWARD, passed: true });
    expect((await build(checks)).source === source).to.equal(true);
  });

  it("runs an outside plugin's reader, decoder and kind against the embedded demonstration", async () => {
    const check = { kind: 'any_of', file: 'a', checks: [{ kind: 'same_words', file: 'a' }] };
    const { run } = await build([check], { a: '!HELLO' }, [SHOUTING_MODULE]);
    const { homes } = run(homeWith({ a: '!Hello' }), homeWith({ a: '!Bye' }));
    expect(homes[0].passed).to.equal(true);
    expect(homes[1].results[0].reason).to.include('bye is not hello');
  });

  it("grades a plugin's raw checks with its Python, and no Node", async () => {
    const { runWith } = await build([MILK, { kind: 'says_hello', file: 'a' }], {}, [SHOUTING]);
    expect(runWith('/no/node', homeWith({ a: '!HELLO', 'todo.txt': 'milk' })).status).to.equal(0);
    expect(runWith('/no/node', homeWith({ a: '!BYE' })).homes[0].results[1].reason).to.equal('bye is not hello');
  });

  it('gives no verdict, and says what to install, when a task needs Node and there is none', async () => {
    const { status, error } = (await build([GUARD])).runWith('/no/node', homeWith({}));
    expect([status, error.code]).to.deep.equal([3, 'node_missing']);
    expect(error.message).to.include('Install Node 18');
  });

  it('gives no verdict when Node dies or a plugin throws in it', async () => {
    for (const [kind, code] of Object.entries({ die: 'node_failed', crash: 'plugin_failed' })) {
      const { status, error } = (await build([{ kind, file: 'a' }], {}, [SHOUTING_MODULE])).run(homeWith({}));
      expect([status, error.code]).to.deep.equal([3, code]);
    }
  });

  it('exits with 3 when its output is full', async () => {
    const { script } = await build([MILK]);
    const { status, stderr } = spawnSync('sh', ['-c', 'python3 "$0" "$1" >/dev/full', script, homeWith({})]);
    expect(status).to.equal(3);
    expect(stderr.toString()).to.include('No space left').and.not.include('Traceback');
  });

  it('is under 300 KB for a text task', async () => {
    expect((await build([GUARD], { 'todo.txt': 'milk\n' })).source.length).to.be.below(300_000);
  });

  it('carries the whole evaluator for each check of sheets, since each names its libraries', () => {
    expect(sheetCheckKinds.filter((kind) => !('libraries' in kind)).map(({ name }) => name)).to.deep.equal([]);
  });

  it('writes any text as a Python literal', () => {
    const texts = ['', "'", "a'''b", 'a\\', 'a\r\n\0', '\\n\\N{x}', AWKWARD];
    const input = `import json\nprint(json.dumps([${texts.map(pythonString).join()}]))`;
    expect(JSON.parse(execFileSync('python3', ['-'], { input, encoding: 'utf8' }))).to.deep.equal(texts);
  });
});
