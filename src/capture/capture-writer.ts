import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../kernel/index.js';
import { refuseOccupied } from '../storage/whole-folder.js';
import { sha256 } from '../toolkit/hashes.js';
import {
  CAPTURE_FILE,
  CAPTURE_FORMAT_VERSION,
  CONTENT_FOLDER,
  type Capture,
  type FileVersion,
  type Snapshot,
} from './capture.js';
import { walkHome } from './walk-home.js';

export type CaptureFacts = Omit<Capture, 'format_version'>;

/** Writes a capture so that it can be read after every step, whenever the process ends. */
export class CaptureWriter {
  private state: Capture;

  /** `folder` must be absent or empty. */
  constructor(
    readonly folder: string,
    facts: Pick<CaptureFacts, 'application' | 'host'> & Partial<CaptureFacts>,
  ) {
    refuseOccupied(folder);
    fs.mkdirSync(path.join(folder, CONTENT_FOLDER), { recursive: true });
    fs.chmodSync(folder, 0o700);
    const { application, host, ...rest } = facts;
    const nothingYet = { documents: [], held_open: [], checkpoints: [], also: [], resaved: [] };
    this.state = { format_version: CAPTURE_FORMAT_VERSION, application, host, ...nothingYet };
    this.update(rest);
  }

  get capture(): Capture {
    return this.state;
  }

  store(bytes: Buffer, mode = 0o644): FileVersion {
    const version = { sha256: sha256(bytes), size: bytes.length, mode: mode & 0o777 };
    const file = path.join(this.folder, CONTENT_FOLDER, version.sha256);
    if (!fs.existsSync(file)) writeWholeFile(file, bytes);
    return version;
  }

  /** Stores the files of `home` as they are now. Nothing refers to them until the snapshot is added. */
  async snapshot(home: string): Promise<Snapshot> {
    const { files, emptyFolders, skipped } = walkHome(home);
    const versions: [string, FileVersion][] = [];
    for (const { file, source, mode } of files) {
      // Lets Ctrl+C through while a large home is read.
      await setImmediate();
      const bytes = readOrExplain(source);
      if (Buffer.isBuffer(bytes)) versions.push([file, this.store(bytes, mode)]);
      else if (bytes) skipped.push([file, { code: 'not_readable', cause: bytes }]);
    }
    return {
      files: Object.fromEntries(versions),
      empty_folders: emptyFolders,
      ...(skipped.length > 0 && { skipped: Object.fromEntries(skipped) }),
    };
  }

  addCheckpoint(name: string, snapshot: Snapshot): void {
    if (this.state.checkpoints.some((checkpoint) => checkpoint.name === name))
      throw new Refusal('duplicate_checkpoint', `A checkpoint is already named "${name}". Choose another name.`);
    this.update({ checkpoints: [...this.state.checkpoints, { ...snapshot, name }] });
  }

  update(facts: Partial<CaptureFacts>): void {
    const next = { ...this.state, ...facts };
    writeWholeFile(path.join(this.folder, CAPTURE_FILE), `${JSON.stringify(next, undefined, 2)}\n`);
    this.state = next;
  }
}

/** Undefined for a file that has gone since it was listed. */
function readOrExplain(file: string): Buffer | string | undefined {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? undefined : message;
  }
}

function writeWholeFile(file: string, bytes: Buffer | string): void {
  const partial = `${file}.partial`;
  try {
    fs.writeFileSync(partial, bytes);
    fs.renameSync(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}
