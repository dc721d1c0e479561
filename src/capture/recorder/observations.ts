import { profiledApplication } from '../application-of.js';
import type { Application } from '../capture.js';
import { guessDconfPaths } from '../dconf-state.js';
import { guessStatePaths, type RoleFacts } from '../roles.js';
import type { DconfKeys } from '../../desktop/dconf.js';
import { installedVersion, packageOf } from '../../desktop/debian-packages.js';
import { findProgram } from '../../desktop/programs.js';
import type { RunningApplication } from '../../desktop/running-application.js';
import type { DesktopWindow } from '../../desktop/windows.js';
import type { Registry } from '../../kernel/index.js';
import { filesInTitle } from './titled-files.js';

/** What watching the application has shown so far: who it is, and which files are its documents and its own. */
export class Observations {
  private readonly titles = new Set<string>();
  private readonly heldOpen = new Set<string>();
  private readonly dconfFolders = new Set<string>();
  private identifiedBy: DesktopWindow | undefined;

  constructor(
    private readonly registry: Registry,
    private readonly home: string,
    private application: Application,
    private readonly statePaths: readonly string[],
  ) {}

  get hasProfile(): boolean {
    return this.registry.find('profile', this.application.name) !== undefined;
  }

  async look(running: RunningApplication): Promise<DesktopWindow[]> {
    const windows = await running.windows();
    for (const { title, kind } of windows) if (kind === 'main') this.titles.add(title);
    for (const file of running.openFiles()) this.heldOpen.add(file);
    const window = windows.find(({ kind }) => kind === 'main') ?? windows[0];
    const isBetter = !this.identifiedBy || (this.identifiedBy.kind !== 'main' && window?.kind === 'main');
    if (window && isBetter) await this.identify(window, running.programOf(window));
    return windows;
  }

  /** The facts that give `files` their roles. `changed` are those of them that were saved. */
  facts(files: readonly string[], changed: readonly string[]): RoleFacts {
    const { application } = this;
    const present = new Set(files);
    // A bare word turns out to be a document when a file of that name appears.
    const words = application.launch.arguments.map((word) => (present.has(word) ? `~/${word}` : word));
    const named = [
      ...words.filter((word) => word.startsWith('~/')).map((word) => word.slice(2)),
      ...words.map((word) => /^--?[\w-]+=(.+)$/.exec(word)?.[1] ?? '').filter((value) => present.has(value)),
      ...this.statePaths,
    ];
    const preferred = new Set([...named, ...changed]);
    const titled = [...this.titles].flatMap((title) => filesInTitle(title, this.home, files, preferred));
    return {
      application: {
        ...application,
        launch: { ...application.launch, arguments: words },
        state_paths: this.hasProfile ? application.state_paths : guessStatePaths(this.names(), files),
        dconf_paths: [...new Set([...application.dconf_paths, ...this.dconfFolders])],
      },
      documents: [...new Set([...named, ...titled])],
      held_open: [...this.heldOpen].filter((file) => present.has(file)).sort(),
    };
  }

  /** The application's dconf folders: its profile's, or else those of `keys` that bear one of its names. */
  dconfPaths(keys: DconfKeys): string[] {
    if (this.application.dconf_paths.length > 0) return this.application.dconf_paths;
    for (const folder of guessDconfPaths(this.names(), keys)) this.dconfFolders.add(folder);
    return [...this.dconfFolders];
  }

  private names(): string[] {
    const { name, window } = this.application;
    return [name, window.class, window.instance ?? name].map((one) => one.toLowerCase()).filter((one) => one !== '');
  }

  private async identify(window: DesktopWindow, program: string | undefined): Promise<void> {
    this.identifiedBy = window;
    const seen = { class: window.class, instance: window.instance, title: window.title };
    const application = {
      ...(this.hasProfile ? this.application : await this.recognised(window, program)),
      window: seen,
    };
    const [own] = application.packages;
    this.application = { ...application, version: (own && (await installedVersion(own))) ?? null };
  }

  /** A wrapper script hides what it starts, but its window tells. */
  private async recognised(window: DesktopWindow, program: string | undefined): Promise<Application> {
    const { launch } = this.application;
    const classes = [window.class, window.instance].map((part) => part.toLowerCase());
    const profile = this.registry
      .all('profile')
      .find(({ window_class }) => classes.includes(window_class.toLowerCase()));
    if (profile) return { ...profiledApplication(profile, []), launch };
    const programs = [findProgram(launch.executable), program].filter((file) => file !== undefined);
    const owners = await Promise.all(programs.map(packageOf));
    return { ...this.application, packages: [...new Set(owners.filter((owner) => owner !== undefined))] };
  }
}
