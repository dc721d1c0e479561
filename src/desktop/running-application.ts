import { expandHome } from '../storage/home-paths.js';
import { ReaError } from '../kernel/index.js';
import { addMissingFiles } from './copy-home.js';
import type { Desktop } from './desktop.js';
import type { Launch } from './launch.js';
import { DEFAULT_WINDOW_TIMEOUT_SECONDS, type LiveOptions } from './live-options.js';
import { waitPatiently } from './patience.js';
import { describeEnding, type ProcessFamily } from './process-family.js';
import { executableOf, openFilesUnder } from './process-table.js';
import { findProgram, missingProgram, shellLine } from './programs.js';
import { settle } from './settling.js';
import { applicationVariables } from './variables.js';
import { readWindow, windowIds, type DesktopWindow } from './windows.js';

export interface Launchable {
  title: string;
  packages: string[];
  launch: Launch;
}

export function requireApplication({ launch, packages }: Launchable): void {
  if (!findProgram(launch.executable)) throw missingProgram([launch.executable], packages);
}

export function commandLine({ launch }: Launchable): string {
  return shellLine([launch.executable, ...launch.arguments]);
}

export function startProgram(desktop: Desktop, launch: Launch): ProcessFamily {
  const { executable, arguments: words, environment, first_run_files } = launch;
  const env = applicationVariables(desktop.variables);
  for (const [name, value] of Object.entries(environment)) env[name] = expandHome(value, desktop.home);
  addMissingFiles(desktop.home, first_run_files);
  const command = [findProgram(executable) ?? executable, ...words.map((word) => expandHome(word, desktop.home))];
  const family = desktop.start(command, { cwd: desktop.home, env });
  desktop.applications.push(family);
  return family;
}

/** One after another, so that the last is in front. */
export async function startInTurn(
  desktop: Desktop,
  applications: readonly Launchable[],
  options: LiveOptions,
): Promise<RunningApplication[]> {
  const running: RunningApplication[] = [];
  for (const application of applications) running.push(await RunningApplication.start(desktop, application, options));
  return running;
}

/** An application on a desktop, with the home as its working directory. */
export class RunningApplication {
  private readonly family: ProcessFamily;

  private constructor(
    private readonly desktop: Desktop,
    private readonly application: Launchable,
    /** The windows known to be other programs'. */
    private readonly foreign: Set<string>,
  ) {
    this.family = startProgram(desktop, application.launch);
  }

  /** Returns once it shows a window and has come to rest. */
  static async start(desktop: Desktop, launchable: Launchable, options: LiveOptions): Promise<RunningApplication> {
    const { windowTimeoutSeconds: timeoutSeconds = DEFAULT_WINDOW_TIMEOUT_SECONDS, signal } = options;
    const application = new RunningApplication(desktop, launchable, new Set(await windowIds(desktop.variables)));
    // A window may come and go during start-up, as when the application restarts itself on a fresh profile.
    const isUp = async (): Promise<boolean> => {
      if (!(await application.hasWindow())) return false;
      await settle(desktop, signal);
      return application.hasWindow();
    };
    if (await waitPatiently(desktop, isUp, timeoutSeconds * 1000, signal)) return application;
    throw new ReaError(
      'no_window',
      `${launchable.title} showed no window within ${timeoutSeconds} seconds. Check that the command starts an X11 application, or raise --window-timeout.${application.family.lastWords()}`,
    );
  }

  /** Its windows and dialogs, oldest first. */
  async windows(): Promise<DesktopWindow[]> {
    const { variables } = this.desktop;
    const ids = (await windowIds(variables)).filter((id) => !this.foreign.has(id));
    const windows = (await Promise.all(ids.map((id) => readWindow(id, variables)))).filter((window) => !!window);
    const own = new Set(this.desktop.processes().map(({ pid }) => pid));
    for (const other of this.desktop.applications.filter((family) => family !== this.family))
      for (const { pid } of other.members()) own.delete(pid);
    for (const { id, pid } of windows) if (pid !== undefined && !own.has(pid)) this.foreign.add(id);
    return windows.filter(({ id, kind }) => !this.foreign.has(id) && kind !== 'splash');
  }

  /** A warning for each dialog that is open. */
  async obstacles(): Promise<string[]> {
    const dialogs = (await this.windows()).filter(({ kind }) => kind === 'dialog');
    return dialogs.map(
      ({ title }) => `${this.application.title} started with the dialog "${title}" open, which an agent must get past.`,
    );
  }

  /** The files under the home that it holds open. */
  openFiles(): string[] {
    return this.family.members().flatMap(({ pid }) => openFilesUnder(this.desktop.home, pid).map(({ path }) => path));
  }

  /** The program behind one of its windows, which a launcher script hides. */
  programOf(window: DesktopWindow): string | undefined {
    return window.pid === undefined ? undefined : executableOf(window.pid);
  }

  /** A launcher may exit and leave the application running, so the windows must be gone too. */
  async hasEnded(): Promise<boolean> {
    return this.family.ending !== undefined && (await this.windows()).length === 0;
  }

  /** How it failed, if it did. SIGTERM is a request to quit. */
  failure(): string | undefined {
    const { ending } = this.family;
    return ending && ending.status !== 0 && ending.signal !== 'SIGTERM' ? describeEnding(ending) : undefined;
  }

  lastWords(): string {
    return this.family.lastWords();
  }

  private async hasWindow(): Promise<boolean> {
    if ((await this.windows()).length > 0) return true;
    const { ending } = this.family;
    if (!ending || (ending.status === 0 && this.family.members().length > 0)) return false;
    throw new ReaError(
      ending.status === 0 ? 'no_window' : 'application_crashed',
      `${this.application.title} ${describeEnding(ending)} before its window was ready. Check that the command starts an X11 application and stays running.${this.lastWords()}`,
    );
  }
}
