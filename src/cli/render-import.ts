import type { ImportResult } from '../workflows/import.js';

const LISTED = 10;

export function renderImport({ capture, application, changed, owned_paths }: ImportResult): string {
  const byRole = [...changed].sort((a, b) => Number(b.role === 'document') - Number(a.role === 'document'));
  return [
    `Wrote the capture ${capture} for ${application}.`,
    ...byRole.slice(0, LISTED).map(({ path, role }) => `  changed: ${path} (${role})`),
    ...(changed.length > LISTED ? [`  and ${changed.length - LISTED} more`] : []),
    `  owned: ${owned_paths.join(', ') || 'nothing'}`,
    `Next: rea describe ${capture} --prompt "what the user asks for"`,
  ].join('\n');
}
