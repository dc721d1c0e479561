import { versionOf, type Snapshot } from '../../capture/capture.js';
import type { ChosenCheckpoints } from '../../capture/choose-checkpoints.js';
import type { ReadResult, Registry } from '../../kernel/index.js';
import type { SiftedFile } from '../raw/draft-raw.js';
import type { DraftedTask } from '../draft-task.js';
import type { DraftFile, DraftVersion } from '../draft.js';
import { Cutter } from './cut-view.js';
import { netChange } from './net-change.js';
import { References } from './references.js';
import { noiseSummary, ValueLister } from './value-list.js';

/** The changed files as a draft shows them, those that its checks cover first. */
export function reportFiles(
  registry: Registry,
  checkpoints: ChosenCheckpoints,
  { files, drafted }: Pick<DraftedTask, 'files' | 'drafted'>,
): DraftFile[] {
  const lister = new ValueLister(new References(registry.all('selectorStrategy')));
  const covered = new Set(drafted);
  const report = (file: SiftedFile): DraftFile => {
    const { path, role, before, after, difference, sifted } = file;
    const cutter = covered.has(file) ? new Cutter() : undefined;
    return {
      path,
      role,
      drafted: covered.has(file),
      baseline: versionAt(checkpoints.seed, path, before, cutter),
      final: versionAt(checkpoints.end, path, after, cutter),
      change: netChange(file),
      ...(cutter && { view_cut: cutter.didCut }),
      ...(difference && 'changes' in difference && { ...lister.list(sifted), noise: noiseSummary(sifted) }),
    };
  };
  return [...drafted, ...files.filter((file) => !covered.has(file))].map(report);
}

function versionAt(snapshot: Snapshot, path: string, read?: ReadResult, cutter?: Cutter): DraftVersion | null {
  const version = versionOf(snapshot, path);
  if (!version || !read) return null;
  const { sha256, size } = version;
  if (!read.shape) return { sha256, size, format: read.format, view_error: read.error };
  return { sha256, size, format: read.format, ...(cutter && { view: cutter.cut(read.view) }) };
}
