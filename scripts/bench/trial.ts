import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { writeFiles } from '../../src/storage/file-map.js';
import { orders, type Order } from './documents.js';
import type { Workload } from './workloads.js';

export interface Cost {
  seconds: number;
  mebibytes: number;
}

const MEASURE = path.join(PACKAGE_ROOT, 'scripts/bench/measure.py');
const REA = [process.execPath, path.join(PACKAGE_ROOT, 'bin/run.js')];
// Node reads extra certificates as it starts, which would inflate every floor.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
/** The interpreter itself, since `python3` may be a slow shim. */
export const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();

/** The median run of a command, which must exit with `status`. */
export function cost(command: string[], { runs = 1, status = 0 } = {}): Cost {
  const costs = Array.from({ length: runs }, () => {
    const printed = execFileSync(PYTHON, [MEASURE, ...command], { env, encoding: 'utf8' });
    const measured = JSON.parse(printed) as Cost & { status: number };
    if (measured.status !== status) throw new Error(`${command.join(' ')} exited with ${measured.status}`);
    return measured;
  });
  return costs.sort((a, b) => a.seconds - b.seconds)[runs >> 1]!;
}

/** A workload at one size, written to a folder and imported. */
export class Trial {
  private readonly folder: string;
  private readonly prompt: string;
  private readonly document: string;

  constructor(
    private readonly workload: Workload,
    size: number,
    scratch: string,
  ) {
    this.folder = fs.mkdtempSync(path.join(scratch, `${workload.name}-${size}-`));
    this.document = `Documents/${workload.file}`;
    const seed = workload.prepare?.(orders(size)) ?? orders(size);
    const end = workload.edit(seed);
    this.prompt = workload.prompt(seed);
    this.writeHome('attempt', workload.damage(end));
    const homes = ['--seed', this.writeHome('seed', seed), '--end', this.writeHome('end', end)];
    cost([...REA, 'import', this.at('capture'), ...homes, '--app', 'editor', '--document', this.document]);
  }

  writeHome(home: string, rows: Order[]): string {
    const { file, write, beside } = this.workload;
    writeFiles(path.dirname(this.fileIn(home)), new Map([[file, write(rows)], ...(beside?.(rows) ?? [])]));
    return this.at(home);
  }

  fileIn(home: string): string {
    return path.join(this.at(home), this.document);
  }

  describe(runs = 1): Cost {
    return cost([...REA, 'describe', this.at('capture'), '--prompt', this.prompt, '--format', 'json'], { runs });
  }

  export(): Cost {
    return cost([...REA, 'export', this.at('capture'), this.at('bundle'), '--prompt', this.prompt, '--task-name', 't']);
  }

  /** After `export`. At least one of the homes must fail. */
  verify(runs = 1, homes = [this.at('attempt')]): Cost {
    return cost([...REA, 'verify', this.at('bundle'), ...homes], { runs, status: 1 });
  }

  verifyInPython(runs = 1): Cost {
    return cost([PYTHON, this.at('bundle/artifacts/t-check/verify.py'), this.at('attempt')], { runs, status: 1 });
  }

  private at(name: string): string {
    return path.join(this.folder, name);
  }
}
