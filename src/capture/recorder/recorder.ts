import os from 'node:os';
import path from 'node:path';
import { CaptureWriter } from '../capture-writer.js';
import { changedPaths, pathsIn, versionOf, type Capture } from '../capture.js';
import { dconfState } from '../dconf-state.js';
import { roleOf } from '../roles.js';
import { userName } from '../user-name.js';
import type { Desktop } from '../../desktop/desktop.js';
import { changedFiles, scanHome } from '../../desktop/home-scan.js';
import { settle } from '../../desktop/settling.js';
import { waitFor } from '../../desktop/waiting.js';
import { folderHome } from '../../grade/documents/folder-home.js';
import { HomeDocuments } from '../../grade/documents/home-documents.js';
import type { Environment } from '../../kernel/index.js';
import type { Cast } from './cast.js';
import type { InputRecorder } from './input/input-recorder.js';
import { withoutLocks } from './locks.js';
import { SaveWatcher } from './save-watcher.js';
import { isUsersWork } from './users-work.js';
import { wholeSnapshot } from './whole-snapshot.js';

/** How long to wait for the rest of a document that is closed but reads as broken. */
const REST_OF_FILE_MS = 5000;
const MOST_PIECES = 4;

export interface Scene {
  desktop: Desktop;
  cast: Cast;
  input?: InputRecorder;
  /** What the home held before the application started. */
  filesAtStart: ReadonlySet<string>;
}

/** Takes the checkpoints of a running application. The capture can be read after each. */
export class Recorder {
  readonly limitations: string[] = [];
  readonly writer: CaptureWriter;
  private readonly saves: SaveWatcher;

  constructor(
    private readonly environment: Environment,
    private readonly scene: Scene,
    output: string,
  ) {
    const host = { name: os.hostname(), user: userName(), home: scene.desktop.home };
    this.writer = new CaptureWriter(path.resolve(output), {
      ...scene.cast.facts([], []),
      host,
      screen: scene.input?.screen,
    });
    this.saves = new SaveWatcher(scene.desktop.home, scene.cast);
  }

  get capture(): Capture {
    return this.writer.capture;
  }

  /** Looks at the application, and tells of what it has saved since the last look. */
  async watch(): Promise<void> {
    await this.scene.cast.look();
    for (const line of this.saves.news()) this.environment.progress(line);
  }

  async checkpoint(name: string, signal?: AbortSignal): Promise<void> {
    const { desktop } = this.scene;
    for (let piece = 0; piece < MOST_PIECES; piece++) {
      await settle(desktop, signal);
      const scan = scanHome(desktop.home);
      const broken = await this.brokenDocuments();
      const hasGrown = (): boolean => changedFiles(scan, scanHome(desktop.home)).some((file) => broken.includes(file));
      if (broken.length === 0 || !(await waitFor(hasGrown, REST_OF_FILE_MS, signal))) break;
    }
    await this.takeNow(name);
  }

  /** For a home that has already settled. */
  async takeNow(name: string): Promise<void> {
    const { cast } = this.scene;
    await cast.look();
    for (const line of this.saves.remainingNews()) this.environment.progress(line);
    const { snapshot, unfinished } = await this.snapshot();
    const stored = { ...this.capture, folder: this.writer.folder };
    const input = await this.scene.input?.take();
    const dconf = dconfState(stored, snapshot, (keys) => cast.dconfPaths(keys));
    const checkpoint = { ...snapshot, ...dconf, name, ...(!!input?.length && { input }) };
    const checkpoints = [...this.capture.checkpoints, checkpoint];
    const changed = changedPaths(checkpoints[0] ?? checkpoint, checkpoint);
    this.writer.update({ ...cast.facts(pathsIn(checkpoints), changed), checkpoints });
    for (const file of unfinished)
      this.limitations.push(`${file} was still being written at "${name}", so that version may be incomplete.`);
    this.environment.progress(`Recorded the checkpoint "${name}".`);
  }

  /** After a mishap, keeps what was saved since the last checkpoint, if anything was. */
  async rescue(name: string): Promise<void> {
    const previous = this.capture.checkpoints.at(-1);
    if (!previous) return;
    const { snapshot } = await this.snapshot();
    const changed = changedPaths(previous, snapshot);
    const facts = this.scene.cast.facts(pathsIn([previous, snapshot]), changed);
    if (changed.some((file) => isUsersWork(facts, file) || roleOf(facts, file) === 'application_state'))
      await this.takeNow(name);
  }

  private async snapshot(): ReturnType<typeof wholeSnapshot> {
    const { snapshot, unfinished } = await wholeSnapshot(this.scene.desktop, this.writer);
    return { snapshot: withoutLocks(snapshot, this.scene.filesAtStart), unfinished };
  }

  /** The changed documents that are empty or don't parse: a program that writes in pieces may close a file in between. */
  private async brokenDocuments(): Promise<string[]> {
    const previous = this.capture.checkpoints.at(-1);
    const documents = new HomeDocuments(this.environment, folderHome(this.scene.desktop.home, this.environment.limits));
    const files = documents.list('');
    const facts = this.scene.cast.facts(files, []);
    const broken: string[] = [];
    for (const file of files.filter((one) => roleOf(facts, one) === 'document')) {
      if (previous && documents.digest(file) === versionOf(previous, file)?.sha256) continue;
      const document = await documents.read(file);
      const failure = document && 'error' in document.result ? document.result.error.code : undefined;
      if (document?.bytes.length === 0 || (failure && failure !== 'binary')) broken.push(file);
    }
    return broken;
  }
}
