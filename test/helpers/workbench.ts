// Real folders, the real command and the real exported verifier, for tests of the workflows.
import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createEnvironment } from '../../src/composition-root.js';
import { ReaError } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { writeFiles } from '../../src/storage/file-map.js';
import { exportBundle, type ExportOptions } from '../../src/workflows/export.js';
import { importCapture, type ImportOptions } from '../../src/workflows/import.js';
import { verifyHomes, type GradedHome } from '../../src/workflows/verify.js';

export type Files = Record<string, string | Buffer>;

export const environment = await createEnvironment();
export const REA = path.join(PACKAGE_ROOT, 'bin/run.js');

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rea-test-')));
process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }));

/** A path that nothing is at yet, alone in its folder. */
export function newPath(name = 'output'): string {
  return path.join(fs.mkdtempSync(path.join(root, 'x')), name);
}

export function homeWith(files: Files): string {
  const home = newPath('home');
  fs.mkdirSync(home);
  writeFiles(home, new Map(Object.entries(files)));
  return home;
}

export function filesIn(folder: string): Record<string, Buffer> {
  const paths = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((file) => fs.lstatSync(path.join(folder, file)).isFile());
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(folder, file))]));
}

export function readJson(...parts: string[]) {
  return JSON.parse(fs.readFileSync(path.join(...parts), 'utf8'));
}

export function editJson(file: string, edit: (value: ReturnType<typeof readJson>) => void): void {
  const value = readJson(file);
  edit(value);
  fs.writeFileSync(file, JSON.stringify(value));
}

export async function imported(seed: Files | string, end: Files | string, options: Partial<ImportOptions> = {}) {
  const folder = (state: Files | string) => (typeof state === 'string' ? state : homeWith(state));
  const all = { capture: newPath('capture'), seed: folder(seed), end: folder(end), app: 'mousepad', ...options };
  return (await importCapture(environment, all)).result.capture;
}

export async function exported(capture: string, task: unknown, options: Partial<ExportOptions> = {}) {
  const all = { capture, bundle: newPath('bundle'), task: task as ExportOptions['task'], ...options };
  return (await exportBundle(environment, all)).result.bundle;
}

export async function refusalOf(work: () => unknown): Promise<ReaError> {
  try {
    await work();
  } catch (error) {
    if (error instanceof ReaError && error.exitStatus === 2) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

export function rea(...words: string[]) {
  return spawnSync(process.execPath, [REA, ...words], { encoding: 'utf8', maxBuffer: Infinity });
}

/** Grades with `rea verify` and with the bundle's verify.py, and fails unless they agree. */
export async function gradedByBoth(bundle: string, homes: string[]): Promise<GradedHome[]> {
  const { result } = await verifyHomes(environment, { bundle, homes });
  const script = path.join(bundle, 'artifacts', `${result.task}-check`, 'verify.py');
  const twin = spawnSync('python3', ['-I', '-S', script, ...homes], { encoding: 'utf8' });
  expect(twin.status, twin.stderr).to.equal(result.homes.every(({ passed }) => passed) ? 0 : 1);
  const verdicts = (graded: GradedHome[]) =>
    graded.map((home) => ({ ...home, results: home.results.map(({ reason, ...verdict }) => verdict) }));
  expect(verdicts(JSON.parse(twin.stdout).homes)).to.deep.equal(verdicts(result.homes));
  return result.homes;
}

export const TODO = 'Documents/todo.txt';
export const BEFORE_MILK = { [TODO]: 'eggs\nbread\n' };
export const WITH_MILK = { [TODO]: 'eggs\nbread\nbuy milk\n' };
export const MILK_CHECK = { id: 'milk', kind: 'lines_present', file: TODO, lines: ['buy milk'] };
export const ADD_MILK = {
  name: 'add-milk',
  prompt: 'Add buy milk to my to-do list and save it.',
  checks: [MILK_CHECK],
};
