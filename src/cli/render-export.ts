import { warningsOf } from '../audit/quick-audit.js';
import type { ExportResult } from '../workflows/export.js';
import { counted, printable } from './wording.js';

export function renderExport({ bundle, environment, task, findings }: ExportResult): string {
  if (!task) return `Wrote the bundle ${bundle}, with ${environment} and no task.`;
  return [
    `Wrote the bundle ${bundle}, with ${environment} and the task ${task.name}.`,
    `  ${counted(task.checks, 'check')}; failing on the seed: ${task.failing_on_seed.join(', ')}`,
    ...warningsOf(findings).map((warning) => printable(`Warning: ${warning}`)),
    `Next: rea verify ${bundle} HOME`,
  ].join('\n');
}
