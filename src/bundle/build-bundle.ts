import { updatedApplication } from '../capture/application-of.js';
import { CAPTURE_FILE, CONTENT_FOLDER } from '../capture/capture.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { resolveRules } from '../draft/content/resolve-rules.js';
import { allChecks } from '../grade/task-checks.js';
import {
  Refusal,
  type Environment,
  type ExportRequest,
  type ExportedTask,
  type Exporter,
  type Registry,
  type RuleBook,
  type Task,
} from '../kernel/index.js';
import { jsonFile, type FileMap } from '../storage/file-map.js';
import { budgetedRules } from './tasks/budgeted-rules.js';
import { resolveTask, type ResolvedTask } from './tasks/resolve-task.js';
import { EARLIER_VIEW, fitTask } from './tasks/fit-task.js';
import type { ValidTask } from './tasks/validate-task.js';
import { sha256 } from '../toolkit/hashes.js';
import { suggestName } from '../toolkit/text/nearest-name.js';
import { exportedApplication } from './exported-application.js';
import { shippedInput, solutionOf } from './exported-state.js';
import { exportedTask } from './exported-task.js';
import { BUNDLE, CAPTURE_FOLDER, MANIFEST_FILE, TASK_FILE, type Manifest } from './manifest.js';
import { outsideNeeds } from './verifier/needs.js';
import { shippedCapture } from './shipped-capture.js';
import { nodeNotice } from './verifier/node-notices.js';

/** The runner whose layout a bundle has. */
export const BUNDLE_TARGET = 'agent-env';

export interface BuiltBundle {
  files: FileMap;
  manifest: Manifest;
  task: ValidTask | null;
  resolved: ResolvedTask | undefined;
  /** The task holds only under the rules that it was written for. */
  keepsEarlierRules: boolean;
  /** The files in which the host was replaced. */
  scrubbed: string[];
  exported: ExportedTask[];
  /** What the exporter says of its runner. */
  limitations: string[];
}

/** Validates the task, then makes every file of the bundle in memory. The same input gives the same bytes. */
export async function buildBundle(
  environment: Environment,
  recording: CaptureRecording,
  task: Task | undefined,
  noProfiles: boolean,
  storedRules?: RuleBook,
): Promise<BuiltBundle> {
  const { registry, limits } = environment;
  const { ownedPaths, checkpoints } = recording;
  const found = await resolveRules(environment, recording);
  const fitted = task && (await fitTask(environment, task, recording, found, storedRules));
  const resolved = fitted?.resolved;
  const rules = fitted ? await budgetedRules(environment, fitted.resolved, fitted.rules) : found;

  const shipped = shippedCapture(recording);
  const { capture, content, scrubbed } = shipped;
  const mayReply = task?.expected_outcome !== undefined;
  const others = capture.other_applications?.map((one, at) => updatedApplication(one, recording.others?.[at]?.profile));
  const updated = {
    application: updatedApplication(capture.application, recording.profile),
    ...(others && { other_applications: others }),
  };
  const application = exportedApplication(updated, shipped, recording, { limits, mayReply });
  const request: ExportRequest = { applications: [application], tasks: [] };
  if (task && resolved) {
    const solution = solutionOf(resolved.task, shipped, recording);
    const input = shippedInput(shipped, recording);
    request.tasks.push(
      await exportedTask(environment, resolveTask(task, recording, rules), {
        application: application.name,
        solution,
        mayReply,
        input,
      }),
    );
  }
  const exporter = exporterNamed(registry, BUNDLE_TARGET);
  const files = runnerFiles(exporter, request);

  const plugins = resolved ? await outsideNeeds(registry, allChecks(resolved.task), resolved.baselines) : [];
  const manifest: Manifest = {
    format_version: BUNDLE.version,
    environment: application.name,
    ...updated,
    owned_paths: ownedPaths,
    checkpoints: { seed: checkpoints.seed.name, end: checkpoints.end.name },
    task_sha256: task ? sha256(jsonFile(task)) : null,
    generated: [...files.keys()].sort(),
    limits,
    no_profiles: noProfiles,
    profile: recording.profile ?? null,
    ...(recording.others && { other_profiles: recording.others.map(({ profile }) => profile ?? null) }),
    rules,
    ...(plugins.length > 0 && { plugins }),
  };
  for (const [hash, bytes] of content) files.set(`${CAPTURE_FOLDER}/${CONTENT_FOLDER}/${hash}`, bytes);
  files.set(`${CAPTURE_FOLDER}/${CAPTURE_FILE}`, jsonFile(capture));
  if (task) files.set(TASK_FILE, jsonFile(task));
  files.set(MANIFEST_FILE, jsonFile(manifest));
  return {
    files,
    manifest,
    task: fitted?.valid ?? null,
    resolved,
    keepsEarlierRules: fitted?.keepsEarlierRules ?? false,
    scrubbed,
    exported: request.tasks,
    limitations: [
      ...(fitted?.keepsEarlierRules ? [EARLIER_VIEW] : []),
      ...nodeNotice(request.tasks),
      ...(exporter.limitations?.(request) ?? []),
    ],
  };
}

export function runnerFiles(exporter: Exporter, request: ExportRequest): FileMap {
  const keepBytes = '# Saved documents are compared byte for byte, line ends included.\n* -text\n';
  return exporter.files(request).set('.gitattributes', keepBytes);
}

export function exporterNamed(registry: Registry, name: string): Exporter {
  const exporter = registry.find('exporter', name);
  if (exporter) return exporter;
  const known = registry.all('exporter').map((one) => one.name);
  throw new Refusal('unknown_target', `No exporter is named "${name}". ${suggestName(name, known)}`);
}
