import type { VariantResult, VaryResult } from '../workflows/vary.js';
import { counted, printable } from './wording.js';

export function renderVary({ folder, variants }: VaryResult): string {
  const those = (status: VariantResult['status']): VariantResult[] => variants.filter((one) => one.status === status);
  const [written, kept, refused] = [those('written'), those('kept'), those('refused')];
  const each = written.reduce((sum, { seconds }) => sum + seconds, 0) / written.length;
  return [
    `Wrote ${counted(written.length, 'bundle')} in ${folder}${written.length > 0 ? `, in ${each.toFixed(1)} s each` : ''}.`,
    ...(kept.length > 0 ? [`Kept ${kept.length} from before.`] : []),
    ...refused.map(({ row, values, error }) =>
      printable(`Not written: row ${row} (${values.join(', ')}). ${error?.message}`),
    ),
    ...(written.length + kept.length > 0 ? [`Next: rea collect SET ${folder}/*`] : []),
  ].join('\n');
}
