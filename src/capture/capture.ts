import type { RecordedInput, Step } from '../desktop/input/recorded.js';
import type { Launch } from '../desktop/launch.js';
import type { PackageSources, ReadFailure } from '../kernel/index.js';

export const CAPTURE_FORMAT_VERSION = 1;
export const CAPTURE_FILE = 'capture.json';
export const CONTENT_FOLDER = 'content';

export interface ApplicationWindow {
  /** The class part of WM_CLASS. Without `instance` it was never seen, and may be either part, in any case. */
  class: string;
  instance?: string;
  title?: string;
}

export interface Application {
  /** Its profile's name, where it has one. */
  name: string;
  title: string;
  /** Debian packages; the first is the application's own. */
  packages: string[];
  package_sources?: PackageSources;
  /** The version of its own package, where that is known. */
  version: string | null;
  launch: Launch;
  window: ApplicationWindow;
  /** Its own folders and files under the home. */
  state_paths: string[];
  dconf_paths: string[];
}

/** One of a task's further applications. */
export interface OtherApplication extends Application {
  /** Those of the capture's documents that are its own. The first application has the rest. */
  documents: string[];
}

export interface Applications {
  application: Application;
  /** In a task over several, those that start after the first. */
  other_applications?: OtherApplication[];
}

/** The machine that the files were saved on. */
export interface Host {
  name: string;
  user: string;
  home: string;
  /** Further folders that served as the home, as each state of an import may have. */
  other_homes?: string[];
}

export interface FileVersion {
  sha256: string;
  size: number;
  /** Permission bits. */
  mode: number;
}

/** One state of the home, whole. Paths are relative to the home. */
export interface Snapshot {
  files: Record<string, FileVersion>;
  empty_folders: string[];
  /** What was there but was not recorded, such as a link that leads out of the home. */
  skipped?: Record<string, ReadFailure>;
  /** The application's keys by full path, each value as `dconf` prints it. */
  dconf?: Record<string, string>;
  /** Why the dconf database could not be read. */
  dconf_error?: string;
}

export interface Checkpoint extends Snapshot {
  name: string;
  /** The keys and clicks since the checkpoint before, where they were recorded. */
  input?: Step[];
}

/** An attempt whose verdict the author gave. Nothing is drafted from it, but the task must grade it so. */
export interface LabelledAttempt extends Snapshot {
  name: string;
  right: boolean;
}

/** What `capture.json` holds. */
export interface Capture extends Applications {
  format_version: number;
  /** The screen on which input was recorded. */
  screen?: RecordedInput['screen'];
  /** Null once the host has been scrubbed out, as in a bundle. */
  host: Host | null;
  /** The files and folders that were named as documents. They need not exist at any checkpoint. */
  documents: string[];
  /** Files that the application held open. */
  held_open: string[];
  checkpoints: Checkpoint[];
  /** Other right solutions. */
  also: Snapshot[];
  /** The seed, opened and saved with no edit. */
  resaved: Snapshot[];
  labelled?: LabelledAttempt[];
}

/** A capture on disk. */
export interface StoredCapture extends Capture {
  folder: string;
}

export function applicationsOf({ application, other_applications = [] }: Applications): Application[] {
  return [application, ...other_applications];
}

/** The own folders and files of all the applications. */
export function statePathsOf(applications: Applications): string[] {
  return applicationsOf(applications).flatMap(({ state_paths }) => state_paths);
}

export function snapshotsOf(capture: Capture): Snapshot[] {
  return [...capture.checkpoints, ...capture.also, ...capture.resaved];
}

/** Every file that any of the states holds, sorted. */
export function pathsIn(snapshots: readonly Snapshot[]): string[] {
  return [...new Set(snapshots.flatMap(({ files }) => Object.keys(files)))].sort();
}

export function versionOf(snapshot: Snapshot, path: string): FileVersion | undefined {
  return Object.hasOwn(snapshot.files, path) ? snapshot.files[path] : undefined;
}

/** The files that were created, deleted or saved with other bytes, sorted. */
export function changedPaths(before: Snapshot, after: Snapshot): string[] {
  return pathsIn([before, after]).filter((path) => versionOf(before, path)?.sha256 !== versionOf(after, path)?.sha256);
}
