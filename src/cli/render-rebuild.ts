import type { RebuildResult, RebuiltBundle } from '../workflows/rebuild.js';
import { counted } from './wording.js';

export function renderRebuild({ check, bundles }: RebuildResult): string {
  const changed = check ? 'would change' : 'changed';
  const count = (status: RebuiltBundle['status']): number => bundles.filter((one) => one.status === status).length;
  const lines = bundles
    .filter(({ status }) => status !== 'unchanged')
    .map(({ bundle, files, error }) =>
      error ? `${bundle} was left as it is. ${error.message}` : `${bundle} ${changed}: ${files.join(', ')}`,
    );
  const total = `${count('changed')} ${changed}, ${count('unchanged')} up to date, ${count('refused')} refused`;
  return [...lines, `${counted(bundles.length, 'bundle')}: ${total}.`].join('\n');
}
