import type { Finding } from '../audit/audit.js';
import { quickAudit, refuseUnprovenDraft } from '../audit/quick-audit.js';
import { buildBundle, type BuiltBundle } from '../bundle/build-bundle.js';
import { hostLeftovers } from '../bundle/host-leftovers.js';
import type { CheckpointOptions } from '../capture/choose-checkpoints.js';
import { openRecording, type CaptureRecording } from '../capture/open-recording.js';
import { isOwned } from '../capture/owned-paths.js';
import { uneditedTask } from '../bundle/tasks/unedited-task.js';
import { Refusal, type Environment, type GuardLevel, type Outcome, type Task } from '../kernel/index.js';
import { writeFiles } from '../storage/file-map.js';
import { refuseOccupied, writeWholeFolder } from '../storage/whole-folder.js';
import { droppedValues } from '../bundle/tasks/dropped-values.js';
import { parseTask } from '../bundle/tasks/parse-task.js';
import { readTaskFile } from '../bundle/tasks/read-task-file.js';
import { unknownFiles } from '../bundle/tasks/unknown-files.js';
import type { ValidTask } from '../bundle/tasks/validate-task.js';
import { CAPTURE_FOLDER } from '../bundle/manifest.js';
import { profileOf } from '../capture/application-of.js';
import { applicationsOf, CAPTURE_FILE } from '../capture/capture.js';
import { untestedVersion } from '../extend/profiles/tested-versions.js';

const HOLDS_INPUT = `The bundle holds what was typed and clicked, in ${CAPTURE_FOLDER}/${CAPTURE_FILE}. Look before you share it.`;

export interface ExportOptions extends CheckpointOptions {
  capture: string;
  /** The folder to write. */
  bundle: string;
  /** A task, or the path of its file. With neither this nor `prompt`, the bundle holds the application alone. */
  task?: Task | string;
  /** Exports the draft for this prompt, with its guards, unedited. */
  prompt?: string;
  /** The name of that task. */
  taskName?: string;
  /** Takes the place of the task's own `guard`. */
  guard?: GuardLevel;
  /** Turns off every profile's rules. */
  noProfiles?: boolean;
  /** Refuses a task in which the quick audit finds a fault. */
  strict?: boolean;
}

export interface ExportResult {
  bundle: string;
  /** The name of the application's environment. */
  environment: string;
  owned_paths: string[];
  checkpoints: { seed: string; end: string };
  task: ValidTask | null;
  /** The states that the task graded wrongly in a quick audit. */
  findings: Finding[];
  /** The files in which the capture host's name, user or home was replaced. */
  scrubbed_files: string[];
  /** The files that still hold one of them. */
  files_naming_host: string[];
}

/** Validates a task against its capture, then writes the bundle whole or not at all. */
export async function exportBundle(environment: Environment, options: ExportOptions): Promise<Outcome<ExportResult>> {
  const recording = openRecording(environment, options.capture, options);
  refuseOccupied(options.bundle);
  const { result: chosen, limitations } = await chosenTask(environment, recording, options);
  const task = withGuard(environment, chosen, options.guard);
  environment.progress('Validating');
  const built = await buildBundle(environment, recording, task, options.noProfiles ?? false);
  const audit = await quickAudit(environment, recording, built.resolved, options.strict ?? false);
  if (options.prompt !== undefined) refuseUnprovenDraft(audit.result);
  const leftovers = await hostLeftovers(recording);
  await writeWholeFolder(options.bundle, (staging) => writeFiles(staging, built.files));
  const { manifest } = built;
  return {
    result: {
      bundle: options.bundle,
      environment: manifest.environment,
      owned_paths: manifest.owned_paths,
      checkpoints: manifest.checkpoints,
      task: built.task,
      findings: audit.result,
      scrubbed_files: built.scrubbed,
      files_naming_host: leftovers,
    },
    limitations: [
      ...limitations,
      ...audit.limitations,
      ...built.limitations,
      ...(task ? droppedValues(task, manifest.rules, environment.registry.all('lexicon')) : []),
      ...(task ? unknownFiles(environment.registry, task, recording) : []),
      ...hostLimitations(recording, task, built, leftovers),
      ...seedLimitations(recording),
      ...applicationsOf(recording.capture).flatMap((one) =>
        untestedVersion(profileOf(environment.registry, one), one.version),
      ),
      ...(recording.capture.checkpoints.some(({ input }) => input) ? [HOLDS_INPUT] : []),
    ],
  };
}

async function chosenTask(
  environment: Environment,
  recording: CaptureRecording,
  options: ExportOptions,
): Promise<Outcome<Task | undefined>> {
  const { task, prompt, taskName } = options;
  if (task !== undefined && (prompt ?? taskName) !== undefined)
    throw new Refusal('usage', 'Give either --task, or --prompt with --task-name: a task file has its own.');
  if ((prompt === undefined) !== (taskName === undefined))
    throw new Refusal('usage', '--prompt and --task-name go together. Give both to export the draft unedited.');
  if (prompt !== undefined && taskName !== undefined)
    return uneditedTask(environment, recording, { name: taskName, prompt });
  const { registry } = environment;
  return {
    result: typeof task === 'string' ? readTaskFile(registry, task) : task && parseTask(registry, task),
    limitations: [],
  };
}

function withGuard({ registry }: Environment, task: Task | undefined, guard: GuardLevel | undefined): Task | undefined {
  if (guard === undefined) return task;
  if (!task) throw new Refusal('usage', '--guard is about a task. Give --task, or --prompt with --task-name.');
  return parseTask(registry, { ...task, guard });
}

function hostLimitations(
  { traces }: CaptureRecording,
  task: Task | undefined,
  { scrubbed }: BuiltBundle,
  leftovers: string[],
): string[] {
  const inPrompt = task && traces.namedIn(task.prompt);
  return [
    scrubbed.length > 0 &&
      `The capture host's name, user or home was replaced in ${scrubbed.join(', ')}, so attempts must start from the bundle's seed.`,
    leftovers.length > 0 &&
      `The capture host's name, user or home remains in ${leftovers.join(', ')}, where it can't be replaced. Look before you share the bundle.`,
    inPrompt && `The prompt names ${inPrompt}, which is another wherever the task runs.`,
  ].filter((limitation) => typeof limitation === 'string');
}

function seedLimitations({ checkpoints: { seed }, ownedPaths }: CaptureRecording): string[] {
  const skipped = Object.entries(seed.skipped ?? {}).filter(([file]) => isOwned(ownedPaths, file));
  return [
    ...skipped.map(([file, { cause }]) => `The seed lacks ${file}, which was not recorded: ${cause}.`),
    ...(seed.dconf_error ? [`The seed lacks the application's dconf keys: ${seed.dconf_error}.`] : []),
  ];
}
