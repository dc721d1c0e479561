import type { PackageSources } from './app-profile.js';
import type { Limits } from './limits.js';
import type { Task } from './task.js';
import type { Json } from './views.js';

/** How one of a task's further applications starts. */
export type ExportedProgram = Pick<ExportedApplication, 'title' | 'command' | 'environment' | 'windowClass'>;

/** An application as a runner must set it up. It holds nothing of a task's checks or of the end state. */
export interface ExportedApplication {
  /** The environment's name: lowercase letters, digits and hyphens, and unique in one export. */
  name: string;
  title: string;
  /** Debian packages. */
  packages: string[];
  packageSources?: PackageSources;
  /** The executable and all its arguments. Here and in `environment`, `{home}` stands for the runner's home folder. */
  command: string[];
  environment: Record<string, string>;
  /** The instance or class part of WM_CLASS, in any case; undefined when it is not known. */
  windowClass?: string;
  /**
   * In a task over several applications, those that start after this one, in order, on the same home and bus. The
   * packages, paths, seed and keys here are then those of them all.
   */
  others?: ExportedProgram[];
  /** The files and folders under the home that checks can read and a reset restores. */
  ownedPaths: string[];
  /** The seed, by path under the home. */
  seedFiles: ReadonlyMap<string, Buffer>;
  emptyFolders: string[];
  /** As `ExportedState.modes`. */
  seedModes?: Record<string, number>;
  /** The seed's dconf keys: each full path with its value as `dconf write` takes it. */
  dconfKeys: Record<string, string>;
  /** The folders of its keys, such as `/org/example/editor/`, which a reset empties before it sets the seed's. */
  dconfPaths?: string[];
  /** How much of the owned files it serves; by default `DEFAULT_LIMITS`. */
  limits?: Limits;
}

/** One prompt for a task, which a runner treats as a task of its own. */
export interface Wording {
  name: string;
  style: string;
  /** Whole, as the agent gets it. */
  prompt: string;
  /** When `prompt` ends by saying how to ask or decline: the words before that, for a runner with a way of its own. */
  request?: string;
}

/** What the owned paths hold, by path under the home. */
export interface ExportedState {
  files: ReadonlyMap<string, Buffer>;
  emptyFolders: string[];
  /** Permission bits by path, for files that don't have 0644 and folders that don't have 0755. */
  modes?: Record<string, number>;
  /** The application's dconf keys. */
  dconfKeys?: Record<string, string>;
}

export interface ExportedTask {
  task: Task;
  /** The name of its application. */
  application: string;
  split: string;
  /** Its own prompt, then its variations. */
  wordings: Wording[];
  /** Each check in plain words. */
  explanations: { id: string; guard: boolean; part?: string; text: string }[];
  /** The source of its verify.py. */
  verifier: string;
  /** Whether that verify.py runs Node on the grading host. */
  needsNode?: boolean;
  /** A state that passes. It must never be where the agent can reach it. */
  solution: ExportedState;
  /** The recorded keys and clicks, as `desktop-server.mjs --replay` takes them. They give the answer away too. */
  input?: string;
}

/** What `rea collect` may ask of an exporter that takes it. */
export interface ExportChoices {
  /** The name under which the set's image is published. */
  image?: string;
  /** Whether the runner presses Ctrl+S for the agent before it grades. */
  pressSave?: boolean;
}

export interface ExportRequest extends ExportChoices {
  /** The name of a task set. A bundle has none, and holds one application and at most one task. */
  set?: string;
  applications: ExportedApplication[];
  tasks: ExportedTask[];
}

/** Where a task set is published. */
export interface Publication {
  version: string;
  gitUrl: string;
  commit: string;
  /** The set's folder in that commit; `.` for its root. */
  path: string;
}

/** Lays applications and tasks out as one runner reads them. The same request gives the same bytes. */
export interface Exporter {
  name: string;
  /** The files by relative path. It writes nothing itself, and may throw a `Refusal`. */
  files(request: ExportRequest): Map<string, Buffer | string>;
  /** The choices that it honours. `rea collect` refuses any other. */
  takes?: (keyof ExportChoices)[];
  /** What the user should know of these files, such as an application that the runner's system can't install. */
  limitations?(request: ExportRequest): string[];
  /** For a runner that has registries: the index that names a published set. */
  index?(request: ExportRequest, publication: Publication): Json;
}
