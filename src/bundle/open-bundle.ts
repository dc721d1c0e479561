import fs from 'node:fs';
import path from 'node:path';
import { openRecording, type CaptureRecording } from '../capture/open-recording.js';
import { folderHome } from '../grade/documents/folder-home.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import { gradeAttempt, type Grade } from '../grade/grade-attempt.js';
import { Refusal, type Environment, type Home, type Registry, type Task } from '../kernel/index.js';
import { damaged, readVersioned } from '../storage/versioned-file.js';
import { parseTask } from './tasks/parse-task.js';
import { taskJson } from './tasks/read-task-file.js';
import { resolveTask, type ResolvedTask } from './tasks/resolve-task.js';
import { sha256 } from '../toolkit/hashes.js';
import { BUNDLE, CAPTURE_FOLDER, TASK_FILE, type Manifest } from './manifest.js';

export interface Bundle {
  folder: string;
  manifest: Manifest;
  /** Undefined in a bundle of the application alone. */
  task: Task | undefined;
  /** `task.json` is no longer what the export validated. */
  taskEdited: boolean;
  /** Its own capture, under the limits that it was validated with. */
  recording: CaptureRecording;
  /** Its task under its rules. */
  resolved: ResolvedTask | undefined;
}

export function openBundle({ registry }: Pick<Environment, 'registry'>, folder: string): Bundle {
  const manifest = readVersioned(BUNDLE, folder) as Manifest;
  refuseMissingPlugins(registry, folder, manifest);
  const { limits, checkpoints, rules } = manifest;
  const captureFolder = path.join(folder, CAPTURE_FOLDER);
  const chosen = { seedCheckpoint: checkpoints.seed, endCheckpoint: checkpoints.end };
  const recording = blamingBundle(folder, () => openRecording({ registry, limits }, captureFolder, chosen));
  const { task, taskEdited } = readTask(registry, folder, manifest);
  return { folder, manifest, task, taskEdited, recording, resolved: task && resolveTask(task, recording, rules) };
}

/** The bundle's task, for work that needs one. */
export function taskOf(bundle: Bundle): Task {
  return resolvedTaskOf(bundle).task;
}

export function resolvedTaskOf({ folder, resolved }: Bundle): ResolvedTask {
  if (resolved) return resolved;
  throw new Refusal('no_task', `The bundle ${folder} holds the application alone. Export it again with --task.`);
}

/** What a user should know before trusting this bundle's verdicts. */
export function bundleLimitations({ folder, taskEdited }: Bundle): string[] {
  const edited = `${path.join(folder, TASK_FILE)} was edited after the export, so it is not validated and the bundle's verify.py grades otherwise. Run \`rea rebuild ${folder}\`.`;
  return taskEdited ? [edited] : [];
}

/** Grades a home, or the folder that is one, with the bundle's own rules and limits. */
export function gradeHome(environment: Environment, bundle: Bundle, home: string | Home): Promise<Grade> {
  const { limits, rules } = bundle.manifest;
  const attempt = new HomeDocuments(
    { ...environment, limits },
    typeof home === 'string' ? folderHome(home, limits) : home,
    rules,
  );
  const { task, baselines } = resolvedTaskOf(bundle);
  return gradeAttempt({ ...environment, limits }, task, attempt, baselines);
}

/** Without its reader a file would be read as something else, and graded wrongly. */
function refuseMissingPlugins(registry: Registry, folder: string, { plugins }: Manifest): void {
  const missing = plugins?.find(({ kind, name }) => {
    const plugin = registry.find(kind, name);
    return !plugin || registry.isBuiltIn(plugin);
  });
  if (!missing) return;
  throw new Refusal(
    'plugin_missing',
    `The bundle ${folder} needs a plugin's ${missing.kind} "${missing.name}". Load it with --plugin, or grade with the bundle's verify.py, which needs none.`,
  );
}

function readTask(registry: Registry, folder: string, manifest: Manifest): Pick<Bundle, 'task' | 'taskEdited'> {
  const file = path.join(folder, TASK_FILE);
  if (!fs.existsSync(file)) {
    if (manifest.task_sha256) throw damaged(BUNDLE, folder, `${TASK_FILE} is missing`);
    return { task: undefined, taskEdited: false };
  }
  const bytes = fs.readFileSync(file);
  const value = blamingBundle(folder, () => taskJson(bytes, TASK_FILE));
  // The export validated these very bytes, and loading the validator costs more than grading a small home.
  if (sha256(bytes) === manifest.task_sha256) return { task: value as unknown as Task, taskEdited: false };
  return { task: parseTask(registry, value), taskEdited: true };
}

function blamingBundle<Result>(folder: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'newer_capture') throw error;
    throw damaged(BUNDLE, folder, error.message.split(/\.(?: |$)/)[0] ?? '');
  }
}
