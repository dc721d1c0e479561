// npm run bench -- [ratios | WORKLOAD]... [--scale 0.1] [--keep FOLDER]
// Prints the tables of docs/speed.md, and exits with 1 when a figure is past its bound.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ratios } from './ratios.js';
import { Trial, type Cost } from './trial.js';
import { WORKLOADS, type Workload } from './workloads.js';

/** For ten times the size. Sorting and memory caches take linear work somewhat past ten. */
const MOST_GROWTH = 15;
const GRADING: Cost = { seconds: 10, mebibytes: 1024 };
const EXPORT_FACTOR = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' }, keep: { type: 'string' } },
});
const names = ['ratios', ...WORKLOADS.map(({ name }) => name)];
const chosen = positionals.length ? positionals : names;
const missed: string[] = [];

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHeader(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}

function printRatios(scratch: string): void {
  printHeader('Measure', 'Figure', 'At most');
  for (const [measure, value, most] of ratios(scratch)) {
    printRow(measure, value.toFixed(value < 100 ? 1 : 0), most);
    if (value > most) missed.push(measure);
  }
}

function costsAt(workload: Workload, size: number, scratch: string): Cost[] {
  const trial = new Trial(workload, Math.ceil(size), scratch);
  return [trial.describe(), trial.export(), trial.verify(), trial.verifyInPython()];
}

function printGrowth(workload: Workload, scratch: string): void {
  const size = workload.size * Number(values.scale);
  const [usual, large] = [costsAt(workload, size / 10, scratch), costsAt(workload, size, scratch)];
  const growth = large.map(({ seconds }, step) => seconds / usual[step]!.seconds);
  const cells = large.map(({ seconds }, step) => `${seconds.toFixed(1)} s, ×${growth[step]!.toFixed(1)}`);
  const peaks = [Math.max(...large.slice(0, -1).map(({ mebibytes }) => mebibytes)), large.at(-1)!.mebibytes];
  printRow(workload.name, size.toLocaleString('en'), ...cells, peaks.map(Math.round).join(', '));
  if (Math.max(...growth) > MOST_GROWTH) missed.push(`the growth of ${workload.name}`);
  const isPast = ({ seconds, mebibytes }: Cost, factor = 1): boolean =>
    seconds > factor * GRADING.seconds || mebibytes > factor * GRADING.mebibytes;
  const [, exported, ...graded] = large;
  if (isPast(exported!, EXPORT_FACTOR)) missed.push(`the export of ${workload.name}`);
  if (graded.some((one) => isPast(one))) missed.push(`the grading of ${workload.name}`);
}

function bench(scratch: string): void {
  fs.mkdirSync(scratch, { recursive: true });
  if (chosen.includes('ratios')) printRatios(scratch);
  const workloads = WORKLOADS.filter(({ name }) => chosen.includes(name));
  if (workloads.length)
    printHeader('Workload', 'Size', '`describe`', '`export`', '`verify`', '`verify.py`', 'Peak MiB: rea, Python');
  for (const workload of workloads) {
    try {
      printGrowth(workload, scratch);
    } catch (error) {
      missed.push(`${workload.name}, where ${(error as Error).message}`);
    }
  }
  console.log(missed.length ? `\nPast its bound: ${missed.join('; ')}.` : '\nEvery figure is within its bound.');
  process.exitCode = missed.length ? 1 : 0;
}

if (chosen.some((name) => !names.includes(name))) {
  console.error(`Choose among: ${names.join(', ')}.`);
  process.exitCode = 2;
} else {
  const scratch = values.keep ?? fs.mkdtempSync(path.join(os.tmpdir(), 'rea-bench-'));
  try {
    bench(scratch);
  } finally {
    if (!values.keep) fs.rmSync(scratch, { recursive: true });
  }
}
