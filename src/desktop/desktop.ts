import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';
import type { Screen } from './input/screen.js';
import type { LiveOptions } from './live-options.js';
import { ProcessFamily, type StartOptions } from './process-family.js';
import { processTable, socketFilesOf, type ProcessEntry } from './process-table.js';
import { requireTools } from './programs.js';
import { startBus, startDisplay, type Starter } from './services.js';
import { applicationVariables, privateVariables } from './variables.js';
import { canOpenDisplay } from './windows.js';
import type { Size } from './x11/picture.js';

const SERVICE_GRACE_MS = 5000;
/** A socket's path may not pass 107 bytes, and several are made below the scratch folder. */
const LONGEST_SCRATCH_PARENT = 50;

/** Fails early, and for good, where no desktop could start. */
export async function requireDesktop(virtualDisplay: boolean): Promise<void> {
  requireTools(['dbus-daemon', 'xprop', ...(virtualDisplay ? (['Xvfb', 'openbox'] as const) : [])]);
  if (virtualDisplay || (await canOpenDisplay(process.env))) return;
  const cause = process.env.DISPLAY ? `The display ${process.env.DISPLAY} can't be opened` : 'DISPLAY is not set';
  throw new Refusal('no_display', `${cause}. Run this in an X11 session, or add --virtual-display.`);
}

/** Gives `work` a desktop with an empty home. However it ends, no process and no folder is left. */
export async function withDesktop<Result>(work: (desktop: Desktop) => Promise<Result>): Promise<Result> {
  const desktop = new Desktop();
  try {
    return await work(desktop);
  } finally {
    await desktop.close();
  }
}

/** A private home, a display and a session bus, with every process started on them. */
export class Desktop {
  /** For rea's own files. It holds the home. */
  readonly scratch = scratchFolder();
  readonly home = this.folder('home');
  /** What a program on this desktop needs in its environment. */
  readonly variables = privateVariables({
    home: this.home,
    runtime: this.folder('run'),
    temporary: this.folder('tmp'),
  });
  private readonly displayServices: ProcessFamily[] = [];
  private readonly programs: ProcessFamily[] = [];
  /** Those of the programs that are applications. */
  readonly applications: ProcessFamily[] = [];
  private bus: ProcessFamily | undefined;
  private openedScreen: Promise<Screen> | undefined;

  /** Once the programs have been stopped it may be opened again, and keeps its display. */
  async open({ virtualDisplay, signal }: LiveOptions, size?: Size): Promise<void> {
    if (virtualDisplay && this.displayServices.length === 0) {
      // The window manager's own files are no part of what the application did.
      const outsideHome = { ...this.variables, HOME: this.scratch };
      this.variables.DISPLAY = await startDisplay(this.starter(this.displayServices), outsideHome, signal, size);
    }
    this.variables.DBUS_SESSION_BUS_ADDRESS = await startBus(
      this.starter(this.programs),
      applicationVariables(this.variables),
      this.folder('run'),
      signal,
    );
    this.bus = this.programs.at(-1);
  }

  /** What sees and works its display. On the user's own, it waits for this desktop's programs and not for the user's. */
  screen(signal?: AbortSignal): Promise<Screen> {
    const processIds = this.displayServices.length > 0 ? undefined : (): number[] => this.applicationIds();
    return (this.openedScreen ??= import('./input/screen.js').then(({ Screen }) =>
      Screen.open(this.variables.DISPLAY, { processIds, signal }),
    ));
  }

  /** The applications' processes, with the services that the bus started for them. */
  applicationIds(): number[] {
    const table = processTable();
    return [this.bus, ...this.applications].flatMap((family) => family?.members(table).map(({ pid }) => pid) ?? []);
  }

  start(command: readonly string[], options: StartOptions): ProcessFamily {
    const family = new ProcessFamily(command, options);
    this.programs.push(family);
    return family;
  }

  processes(): ProcessEntry[] {
    const table = processTable();
    return [...this.displayServices, ...this.programs].flatMap((family) => family.members(table));
  }

  /** Runs `work` while no program can write. */
  async whilePaused<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const family of this.programs) family.signal('SIGSTOP');
    try {
      return await work();
    } finally {
      for (const family of this.programs) family.signal('SIGCONT');
    }
  }

  /** Ends the programs at once, so that the home stays exactly as they left it. */
  async stopPrograms(): Promise<void> {
    for (const family of this.programs) family.signal('SIGSTOP');
    const sockets = socketFilesOf(this.programs.flatMap((family) => family.members()).map(({ pid }) => pid));
    await Promise.all(this.programs.map((family) => family.stop()));
    // A killed program can't remove its sockets, and some make them in /tmp whatever TMPDIR says.
    for (const socket of sockets) await fs.promises.unlink(socket).catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.openedScreen?.then((screen) => screen.close()).catch(() => undefined);
    await this.stopPrograms();
    // Given time, the X server frees its display's number.
    for (const service of this.displayServices.toReversed()) await service.stop(SERVICE_GRACE_MS);
    removeFolder(this.scratch);
  }

  folder(name: string): string {
    const folder = path.join(this.scratch, name);
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  private starter(families: ProcessFamily[]): Starter {
    return (command, env) => {
      const family = new ProcessFamily(command, { cwd: this.scratch, env });
      families.push(family);
      return family;
    };
  }
}

function scratchFolder(): string {
  const parent = os.tmpdir().length > LONGEST_SCRATCH_PARENT ? '/tmp' : os.tmpdir();
  return fs.realpathSync(fs.mkdtempSync(path.join(parent, 'rea-desktop-')));
}

/** A program may leave folders that even their owner can't write. */
function removeFolder(folder: string): void {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) removeFolder(path.join(folder, entry.name));
  fs.rmSync(folder, { recursive: true, force: true });
}
