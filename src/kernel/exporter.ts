import type { Limits } from './limits.js';
import type { Task } from './task.js';

/** An application as a runner must set it up. It holds nothing of a task's checks or of the end state. */
export interface ExportedApplication {
  /** The environment's name: lowercase letters, digits and hyphens, and unique in one export. */
  name: string;
  title: string;
  /** Debian packages. */
  packages: string[];
  /** The executable and all its arguments. Here and in `environment`, `{home}` stands for the runner's home folder. */
  command: string[];
  environment: Record<string, string>;
  /** The instance or class part of WM_CLASS, in any case; undefined when it is not known. */
  windowClass?: string;
  /** The files and folders under the home that checks can read and a reset restores. */
  ownedPaths: string[];
  /** The seed, by path under the home. */
  seedFiles: ReadonlyMap<string, Buffer>;
  emptyFolders: string[];
  /** The seed's dconf keys: each full path with its value as `dconf write` takes it. */
  dconfKeys: Record<string, string>;
  /** The folders of its keys, such as `/org/example/editor/`, which a reset empties before it sets the seed's. */
  dconfPaths?: string[];
  /** How much of the owned files it serves; by default `DEFAULT_LIMITS`. */
  limits?: Limits;
}

export interface ExportedTask {
  task: Task;
  /** The name of its application. */
  application: string;
  /** Each check in plain words. */
  explanations: { id: string; guard: boolean; text: string }[];
  /** The source of its verify.py. */
  verifier: string;
}

/** One application with at most one task makes a bundle; more make a task set. */
export interface ExportRequest {
  applications: ExportedApplication[];
  tasks: ExportedTask[];
}

/** Lays applications and tasks out as one runner reads them. The same request gives the same bytes. */
export interface Exporter {
  name: string;
  /** The files by relative path. It writes nothing itself, and may throw a `Refusal`. */
  files(request: ExportRequest): Map<string, Buffer | string>;
}
