import type { ExportRequest } from '../../../src/kernel/index.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { LABEL, refuseUnsafeNames } from '../shared/names.js';
import { splitsOf } from '../shared/pages.js';

/** The tasks of each eval. A bundle has one, named after its application; a set, one for each split, style and pair. */
export function evalsOf(request: ExportRequest): Map<string, string[]> {
  const { set, tasks } = request;
  const styles = new Set(tasks.flatMap(({ wordings }) => wordings.map(({ style }) => style)));
  if (set) refuseUnsafeNames('split or style', [...splitsOf(request), ...styles], LABEL);
  const evals = new Map<string, string[]>();
  for (const { application, split, wordings } of tasks) {
    for (const { name, style } of wordings) {
      for (const group of set ? [split, style, `${split}__${style}`] : [application])
        remembered(evals, group, (): string[] => []).push(name);
    }
  }
  return evals;
}
