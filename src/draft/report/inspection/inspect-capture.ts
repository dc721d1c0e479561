import { pathsIn, versionOf, type Application, type Checkpoint } from '../../../capture/capture.js';
import type { CaptureRecording } from '../../../capture/open-recording.js';
import { roleOf, type Role } from '../../../capture/roles.js';
import { stepsOf } from '../../../capture/steps.js';
import { changedFiles } from '../../changed-files.js';
import type { DraftFile } from '../../draft.js';
import { Cutter } from '../cut-view.js';
import { reportFiles } from '../report-files.js';
import { noiseJudge, sift, valueChanges } from '../../raw/sift-changes.js';
import type { Environment, Json, ReadFailure, RuleBook, ViewName } from '../../../kernel/index.js';
import { viewOf } from './inspect-file.js';

/** What a file became at a checkpoint. Both are null where it was deleted. */
export interface InspectedVersion {
  checkpoint: string;
  sha256: string | null;
  size: number | null;
}

export type InspectedChange = { from: string; to: string } & Omit<DraftFile, 'path' | 'role' | 'drafted'>;

export interface InspectedFile {
  path: string;
  role: Role;
  versions: InspectedVersion[];
  /** This and the rest are given for the files under the owned paths. */
  format?: string;
  /** Of its last version. */
  view?: Json;
  view_cut?: boolean;
  view_error?: ReadFailure;
  /** In the raw view, for each step that changed it. */
  changes?: InspectedChange[];
}

export interface CaptureInspection {
  kind: 'capture';
  application: Application;
  checkpoints: string[];
  also: number;
  resaved: number;
  owned_paths: string[];
  files: InspectedFile[];
}

const ROLES: Role[] = ['document', 'application_state', 'unrelated', 'shared_desktop'];

export async function inspectRecording(
  environment: Environment,
  recording: CaptureRecording,
  view: ViewName,
  rules: RuleBook,
): Promise<CaptureInspection> {
  const { capture, ownedPaths } = recording;
  const { checkpoints } = capture;
  const changes = await changesOf(environment, recording);
  const owned = new Set(checkpoints.flatMap((checkpoint) => recording.documentsAt(checkpoint).list('')));
  const files: InspectedFile[] = [];
  for (const path of pathsIn(checkpoints)) {
    const file = { path, role: roleOf(capture, path), versions: versionsOf(checkpoints, path) };
    const last = checkpoints.findLast((checkpoint) => versionOf(checkpoint, path));
    if (!last || !owned.has(path)) files.push(file);
    else {
      const { format, reading, error } = await viewOf(recording.documentsAt(last).withRules(rules), path, view);
      const cutter = new Cutter();
      const shown = reading ? { view: cutter.cut(reading.view), view_cut: cutter.didCut } : { view_error: error };
      files.push({ ...file, format, ...shown, changes: changes.get(path) ?? [] });
    }
  }
  return {
    kind: 'capture',
    application: capture.application,
    checkpoints: checkpoints.map(({ name }) => name),
    also: capture.also.length,
    resaved: capture.resaved.length,
    owned_paths: ownedPaths,
    files: ROLES.flatMap((role) => files.filter((file) => file.role === role)),
  };
}

function versionsOf(checkpoints: Checkpoint[], path: string): InspectedVersion[] {
  return checkpoints
    .map((checkpoint) => {
      const { sha256 = null, size = null } = versionOf(checkpoint, path) ?? {};
      return { checkpoint: checkpoint.name, sha256, size };
    })
    .filter(({ sha256 }, index, all) => sha256 !== (all[index - 1]?.sha256 ?? null));
}

async function changesOf(
  environment: Environment,
  recording: CaptureRecording,
): Promise<Map<string, InspectedChange[]>> {
  const noiseAt = noiseJudge(environment.registry, recording.profile, undefined);
  const changes = new Map<string, InspectedChange[]>();
  for (const step of stepsOf(recording)) {
    const { seed, end } = step.checkpoints;
    const changed = await changedFiles(environment, step);
    const files = changed.map((file) => ({ ...file, sifted: sift(valueChanges(file.difference), noiseAt) }));
    for (const { path, role, drafted, ...change } of reportFiles(environment.registry, step.checkpoints, {
      files,
      drafted: [],
    }))
      changes.set(path, [...(changes.get(path) ?? []), { from: seed.name, to: end.name, ...change }]);
  }
  return changes;
}
