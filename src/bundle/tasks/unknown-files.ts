import type { CaptureRecording } from '../../capture/open-recording.js';
import { kindOf } from '../../grade/evaluate-checks.js';
import { allChecks } from '../../grade/task-checks.js';
import type { Check, Registry, Task } from '../../kernel/index.js';
import { nearestName } from '../../toolkit/text/nearest-name.js';

/** Warnings of checks on a file that no recorded state holds. An absent file reads as empty, so a misspelt one passes. */
export function unknownFiles(registry: Registry, task: Task, recording: CaptureRecording): string[] {
  const { seed, demonstration, also, resaved } = recording;
  const states = [seed, demonstration, ...also, ...resaved];
  const isUnknown = ({ kind, file }: Check): boolean =>
    kind !== 'file_absent' && states.every((state) => state.digest(file) === undefined && !state.list(file).length);
  const leavesOf = (check: Check): Check[] => kindOf(registry, check).nested?.(check).flatMap(leavesOf) ?? [check];
  return allChecks(task).flatMap((check) => {
    // One alternative may well be a file that the demonstration did not write.
    const leaves = leavesOf(check);
    if (!leaves.every(isUnknown)) return [];
    const { file } = leaves[0] ?? check;
    const like = nearestName(file, demonstration.list(''));
    const advice = like ? `Did you mean ${like}?` : 'Correct its file, or delete it.';
    return [
      `The check "${check.id}" reads ${file}, which no recorded state holds, and passes only because an absent file reads as empty. ${advice}`,
    ];
  });
}
