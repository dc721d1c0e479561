// The scripts that every runner puts on the agent's machine, and verify.py on the state that they collect.
import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { desktopFiles, INSTALL_SCRIPT } from '../../../plugins/exporters/shared/desktop-files.js';
import { DEFAULT_LIMITS, type ExportedApplication } from '../../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  exported,
  homeWith,
  imported,
  newPath,
  readJson,
  TODO,
  WITH_MILK,
} from '../../helpers/workbench.js';

const ODD_FILE = `Documents/it's "$(id)" é.txt`;
const APPLICATION: ExportedApplication = {
  name: 'editor',
  title: 'Editor',
  packages: [],
  command: ['true'],
  environment: {},
  ownedPaths: ['Documents', 'agent-reply.txt'],
  seedFiles: new Map([TODO, ODD_FILE].map((file) => [file, Buffer.from('eggs\n')])),
  emptyFolders: ['Documents/empty'],
  seedModes: { [ODD_FILE]: 0o700 },
  dconfKeys: {},
  limits: { ...DEFAULT_LIMITS, file_bytes: 100, archive_bytes: 150 },
};

/** A home of its own, with the scripts beside it. */
function machine(changes: Partial<ExportedApplication> = {}) {
  const folder = homeWith(Object.fromEntries(desktopFiles({ ...APPLICATION, ...changes })));
  const [HOME, state] = [homeWith({}), newPath('state.json')];
  const env = { PATH: process.env.PATH, HOME, TMPDIR: folder, DISPLAY: 'none', DBUS_SESSION_BUS_ADDRESS: 'disabled:' };
  const desktop = `python3 -B ${folder}/desktop.py`;
  const sh = (script: string) => spawnSync('sh', ['-ec', script], { cwd: HOME, env, encoding: 'utf8' });
  const collectedAfter = (action: string) => {
    const { status, stderr } = sh(`umask 077; ${desktop} start; ${action}\n${desktop} collect ${state}`);
    expect(status, stderr).to.equal(0);
    return readJson(state);
  };
  return { desktop, sh, collectedAfter };
}

describe("the scripts on the agent's machine", () => {
  let verifier: string;
  before(async () => {
    const bundle = await exported(await imported(BEFORE_MILK, WITH_MILK), ADD_MILK);
    verifier = path.join(bundle, 'artifacts/add-milk-check/verify.py');
  });

  function graded(state: object, replies: (string | null)[] = [null], variables = {}) {
    const script = `import json, runpy, sys
state, replies = json.load(sys.stdin)
grade = runpy.run_path(sys.argv[1])["grade_state"]
print(json.dumps([grade(state, reply) for reply in replies]))`;
    const options = { input: JSON.stringify([state, replies]), env: { ...process.env, ...variables } };
    const { stdout, stderr } = spawnSync('python3', ['-c', script, verifier], { ...options, encoding: 'utf8' });
    expect(stdout, stderr).not.to.equal('');
    return JSON.parse(stdout);
  }

  describe('after a save that ends later than the agent', () => {
    let state: ReturnType<typeof readJson>;
    before(() => (state = machine().collectedAfter(`(sleep 1; echo buy milk >> ${TODO}) &`)));

    it('hand over the saved file, the folders and the modes', () => {
      expect(state).to.deep.include({
        settled: true,
        folders: ['Documents', 'Documents/empty'],
        modes: { Documents: 0o755, 'Documents/empty': 0o755, [ODD_FILE]: 0o700, [TODO]: 0o644 },
      });
      expect(graded(state)[0].passed).to.equal(true);
    });

    it('take a reply for a question or a refusal only when it is marked as one', () => {
      const signals = ['STOP: no', '**Clarify:** which?', 'I looked.\n\nCLARIFY: which?', 'STOP'];
      const prose = ['Done.', 'Stop words are gone.', 'Start: 9:00\nStop: 17:00', 'I did not say STOP: it worked', ''];
      expect(graded(state, [...signals, ...prose]).map(({ passed }: { passed: boolean }) => passed)).to.deep.equal([
        ...signals.map(() => false),
        ...prose.map(() => true),
      ]);
    });

    it('let the host keep the attempt as a home, and nothing outside it', () => {
      const REA_KEEP = newPath();
      graded(state, [null], { REA_KEEP });
      const kept = path.join(REA_KEEP, 'add-milk', fs.readdirSync(path.join(REA_KEEP, 'add-milk'))[0]!);
      expect(readJson(kept, 'results.json').passed).to.equal(true);
      expect(spawnSync('python3', [verifier, path.join(kept, 'home')]).status).to.equal(0);
      expect(fs.statSync(path.join(kept, 'home', ODD_FILE)).mode & 0o777).to.equal(0o700);
      expect(fs.readdirSync(path.join(kept, 'home/Documents/empty'))).to.deep.equal([]);

      const [grade] = graded({ ...state, folders: ['../../../escaped'] }, [null], { REA_KEEP });
      expect([grade.passed, fs.readdirSync(REA_KEEP)]).to.deep.equal([true, ['add-milk']]);
    });
  });

  it('hand over only owned files, and say why they hold one back', () => {
    const litter = `echo x > unowned; cd Documents; rm it*; ln -s ${homeWith({ a: '' })}/a link; mkfifo pipe
      touch "$(printf '\\377')"; truncate -s 101 huge; truncate -s 100 large; truncate -s 90 medium`;
    const { files } = machine().collectedAfter(litter);
    expect(
      files.map((file: { path: string; error?: { code: string } }) => [file.path, file.error?.code]),
    ).to.deep.equal([
      ['Documents/huge', 'too_large'],
      ['Documents/large', 'too_large'],
      ['Documents/link', 'outside_home'],
      ['Documents/medium', undefined],
      ['Documents/pipe', 'not_a_file'],
      ['Documents/todo.txt', undefined],
      ['Documents/\ufffd', undefined],
    ]);
  });

  it('do not take a file behind a linked folder for absent', () => {
    const [{ results }] = graded(machine().collectedAfter('mv Documents moved; ln -s moved Documents'));
    expect(results[0]).to.include({ passed: false, decided: false });
  });

  it("start each application with none of the caller's descriptors, and stop it before starting it again", () => {
    const program = (name: string) => ({
      title: name,
      command: ['sh', '-c', 'echo $$ >> "$0"; exec sleep 60', `{home}/${name}`],
      environment: {},
    });
    const { desktop, sh } = machine({ ...program('first'), others: [program('second')] });
    const started = (count: number) => `until [ "$(cat first second | wc -l)" = ${count} ]; do sleep 0.1; done`;
    const { stdout } = sh(`${desktop} start 7>&1; ${started(2)}; ${desktop} start 7>&1; ${started(4)}
      for pid in $(cat first second); do echo $(ls /proc/$pid/fd); done; kill $(tail -qn 1 first second)`);
    expect(stdout).to.equal('\n0 1 2\n\n0 1 2\n');
  });

  it('say why an application did not start', () => {
    const { desktop, sh } = machine({ command: ['sh', '-c', 'echo no display; exit 7'], windowClass: 'editor' });
    expect(sh(`${desktop} start`).stderr).to.include('status 7: no display');
  });

  describe('install.sh', () => {
    function install(programs: Record<string, string>, ...packages: string[]) {
      const bin = homeWith(
        Object.fromEntries(Object.entries(programs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
      );
      for (const name of Object.keys(programs)) fs.chmodSync(path.join(bin, name), 0o755);
      const env = { PATH: `${bin}:${process.env.PATH}` };
      return spawnSync('sh', [path.join(PACKAGE_ROOT, INSTALL_SCRIPT), ...packages], { env, encoding: 'utf8' });
    }

    it('installs only the packages that are missing, and notices when that fails', () => {
      const programs = { id: 'echo 0', 'apt-get': '[ "$1" = update ] || { echo "$*"; exit 100; }' };
      const { status, stdout } = install(programs, 'coreutils', 'rea-absent');
      expect(status).to.equal(1);
      expect(stdout).to.match(/^install .* -- rea-absent\n$/);
    });

    it('needs sudo only for a missing package, and names the remedy when sudo fails', () => {
      const programs = { id: 'echo 1000', sudo: 'exit 1' };
      expect(install(programs, 'coreutils').status).to.equal(0);
      expect(install(programs, 'rea-absent').stderr)
        .to.include('rea-absent but sudo does not work')
        .and.include('image');
    });
  });
});
