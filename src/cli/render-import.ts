import type { ImportResult } from '../workflows/import.js';

const LISTED = 10;

type Summary = Pick<ImportResult, 'capture' | 'application' | 'changed' | 'owned_paths'>;

export function renderImport({ capture, application, changed, owned_paths }: Summary): string {
  const byRole = [...changed].sort((a, b) => Number(b.role === 'document') - Number(a.role === 'document'));
  return [
    `Wrote the capture ${capture} for ${application}.`,
    ...byRole.slice(0, LISTED).map(({ path, role }) => `  changed: ${path} (${role})`),
    ...(changed.length > LISTED ? [`  and ${changed.length - LISTED} more`] : []),
    `  owned: ${owned_paths.join(', ') || 'nothing'}`,
    `Next: rea describe ${capture} --prompt "what the user asks for"`,
  ].join('\n');
}
