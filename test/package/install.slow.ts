// Installs rea as its users do, outside the checkout, and runs the examples against that copy.
import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { homeWith, newPath, readJson } from '../helpers/workbench.js';

const QUIET = ['--prefer-offline', '--no-audit', '--no-fund'];
const NOT_SOURCE = /^(?:\.git|\.cache|node_modules|dist|test\/fixtures|apps-profiles\/[^/]+\/cases)$/;
const env: NodeJS.ProcessEnv = {
  // Under `npm run`, these would point the inner npm at the checkout.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?:package|config_local)_/.test(name))),
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
};

function run(cwd: string, command: string[], status = 0): string {
  const done = spawnSync(command[0]!, command.slice(1), { cwd, env, encoding: 'utf8' });
  expect(done.status, `${command.join(' ')}\n${done.stdout}${done.stderr}`).to.equal(status);
  return done.stdout + (status ? done.stderr : '');
}

/** better-sqlite3's installer takes a local binary before it compiles one, so it is offered the checkout's. */
function offerCompiledSqlite(): void {
  const [source, folder] = [path.join(PACKAGE_ROOT, 'node_modules/better-sqlite3'), homeWith({})];
  const { version } = readJson(source, 'package.json');
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-linux-${process.arch}.tar.gz`;
  run(source, ['tar', 'czf', path.join(folder, name), 'build/Release/better_sqlite3.node']);
  env.npm_config_better_sqlite3_local_prebuilds = folder;
}

function packed(folder: string): string {
  const target = homeWith({});
  run(folder, ['npm', 'pack', '--ignore-scripts', '--pack-destination', target]);
  return path.join(target, fs.readdirSync(target)[0]!);
}

function gitUrl(): string {
  const repository = newPath('rea');
  const filter = (file: string) => !NOT_SOURCE.test(path.relative(PACKAGE_ROOT, file));
  fs.cpSync(PACKAGE_ROOT, repository, { recursive: true, filter });
  const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  for (const words of [['init'], ['add', '.'], ['commit', '-m', 'Copy']]) run(repository, [...git, ...words]);
  return `git+file://${repository}`;
}

function projectWith(...packages: string[]): string {
  const project = homeWith({ 'package.json': '{"private": true, "type": "module"}' });
  run(project, ['npm', 'install', ...QUIET, ...packages]);
  return project;
}

const reaIn =
  (project: string) =>
  (words: string[], status = 0) =>
    run(project, ['node_modules/.bin/rea', ...words], status);

/** Exports the unedited draft, and has the bundle's Python grade a right and a wrong home. */
function exportAndGrade(project: string, name: string, job: Record<string, string>, ...flags: string[]): void {
  const { seed = '', end = '', right = end, wrong = seed, app = '', prompt = '' } = job;
  const rea = reaIn(project);
  rea(['import', `${name}-capture`, '--seed', seed, '--end', end, '--app', app, ...flags]);
  rea(['export', `${name}-capture`, name, '--task-name', name, '--prompt', prompt, ...flags]);
  const graded = run(project, ['python3', '-I', `${name}/artifacts/${name}-check/verify.py`, right, wrong], 1);
  expect(JSON.parse(graded).homes.map((home: { passed: boolean }) => home.passed)).to.deep.equal([true, false]);
}

function doesItsMainJob(project: string): void {
  const rea = reaIn(project);
  for (const app of ['planner', 'sqlite']) {
    const cases = path.join(PACKAGE_ROOT, 'apps-profiles', app, 'cases');
    const folder = path.join(cases, fs.readdirSync(cases).sort()[0]!);
    const [seed, end] = [path.join(folder, 'seed'), path.join(folder, 'end')];
    exportAndGrade(project, app, { seed, end, app, prompt: readJson(folder, 'case.json').prompt });
    expect(readJson(project, app, 'rea/bundle.json').profile.name).to.equal(app);
    rea(['verify', app, end]);
  }
  rea(['collect', 'set', 'planner', '--target', 'cua-bench']);
  rea(['profile', 'new', 'notes']);
}

describe('rea, installed', function () {
  this.timeout(900_000);
  before(offerCompiledSqlite);

  it('does its main job from a git URL', () => doesItsMainJob(projectWith(gitUrl())));

  describe('from its tarball', () => {
    const example = (name: string) => path.join(PACKAGE_ROOT, 'examples', name);
    let project: string;
    before(() => {
      project = projectWith(...[PACKAGE_ROOT, example('private-profile'), example('calendar-plugin')].map(packed));
    });

    it('does its main job', () => doesItsMainJob(project));

    it('holds no cases and no tests', () => {
      const files = fs.readdirSync(path.join(project, 'node_modules/rea'), { recursive: true, encoding: 'utf8' });
      expect(files.filter((file) => /^apps-profiles\/.*\/cases|^dist\/test/.test(file))).to.deep.equal([]);
    });

    it('makes a bundle with the private profile that grades without it', () => {
      const [rea, flags] = [reaIn(project), ['--profile', 'rea-profile-stockroom']];
      rea(['profile', 'test', 'stockroom', ...flags]);
      const folder = path.join(example('private-profile'), 'cases/move-washers');
      const names = { seed: 'seed', end: 'end', right: 'right-renumbered', wrong: 'wrong-same-number' };
      const homes = Object.fromEntries(Object.entries(names).map(([key, name]) => [key, path.join(folder, name)]));
      exportAndGrade(
        project,
        'stock',
        { ...homes, app: 'stockroom', prompt: 'Move the Washers to the Drawer.' },
        ...flags,
      );
      rea(['verify', 'stock', homes.right!]);
      expect(fs.readdirSync(path.join(project, 'stock/envs/stockroom'))).to.include('install-debs.sh');
    });

    it("reads the plugin's format in both evaluators, and refuses to grade without it", () => {
      const [rea, flags] = [reaIn(project), ['--plugin', 'rea-plugin-calendar']];
      const diary = (...lines: string[]) =>
        homeWith({
          'diary.ics': ['BEGIN:VCALENDAR', 'BEGIN:VEVENT', ...lines, 'END:VEVENT', 'END:VCALENDAR', ''].join('\r\n'),
        });
      const homes = {
        seed: diary('SUMMARY:Dentist', 'SEQUENCE:0'),
        end: diary('SUMMARY:Optician', 'SEQUENCE:1'),
        right: diary('SUMMARY:Opti', ' cian', 'SEQUENCE:1'),
        wrong: diary('SUMMARY:Optic', 'SEQUENCE:1'),
      };
      exportAndGrade(project, 'diary', { ...homes, app: 'diary', prompt: 'Rename the event to Optician.' }, ...flags);
      expect(rea(['describe', 'diary-capture', '--view', 'raw', '--format', 'json', ...flags])).to.include(
        'how often the event was changed',
      );
      rea(['verify', 'diary', homes.right, ...flags]);
      expect(rea(['verify', 'diary', homes.right], 2)).to.include('"icalendar". Load it with --plugin');
    });

    it("runs the plugin's own tests", () => {
      fs.cpSync(example('calendar-plugin'), path.join(project, 'plugin'), { recursive: true });
      run(path.join(project, 'plugin'), ['npm', 'test']);
    });

    it('has a typed entry point', () => {
      const program = `
        import { createEnvironment, listProfiles, type Plugin } from 'rea';
        // @ts-expect-error: a reader must read.
        const plugin: Plugin = { contracts: 1, formatReader: [{ name: 'none', accepts: () => false }] };
        const { result } = await listProfiles(await createEnvironment({ plugins: [plugin] }));
        console.log(result.profiles.map(({ name }) => name).join());`;
      fs.writeFileSync(path.join(project, 'use.ts'), program);
      const tools = path.join(PACKAGE_ROOT, 'node_modules');
      const options = `--strict --skipLibCheck --module nodenext --target es2023 --types node`.split(' ');
      run(project, [path.join(tools, '.bin/tsc'), ...options, '--typeRoots', path.join(tools, '@types'), 'use.ts']);
      expect(run(project, ['node', 'use.js'])).to.include('planner');
    });
  });
});
