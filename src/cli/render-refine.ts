import type { RefineResult } from '../workflows/refine.js';
import { printable } from './wording.js';

export function renderRefine({ bundle, task, changes, kept }: RefineResult): string {
  const attempts = [...new Set(changes.map(({ attempt }) => attempt))];
  return printable(
    [
      changes.length > 0
        ? `Changed the task ${task}.`
        : `The task ${task} needs no change to grade these attempts as labelled.`,
      ...attempts.flatMap((name) => [
        `For ${changes.find(({ attempt }) => attempt === name)?.home ?? name}:`,
        ...changes.filter(({ attempt }) => attempt === name).map(({ summary }) => `  ${summary}`),
      ]),
      `${bundle} keeps ${kept.right} right and ${kept.wrong} wrong attempts, and checks them again on each rebuild.`,
    ].join('\n'),
  );
}
