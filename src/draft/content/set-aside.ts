import type { DraftContext, Edit, SetAside, TreeDifference } from '../../kernel/index.js';
import { remembered } from '../../toolkit/remembering.js';

/** Past this many differences none is weighed by itself: the edit is compared with the demonstration. */
const MAX_WEIGHED = 5000;

/** What the edit set is required, unless a drafter has evidence that it is free. If that leaves nothing, all of it is required. */
export async function setAside(edit: Edit, context: DraftContext): Promise<SetAside[]> {
  if (edit.differences.length > MAX_WEIGHED) return [];
  const named = new Map<TreeDifference, SetAside>();
  for (const drafter of edit.registry.all('drafter'))
    for (const one of (await drafter.setAside?.(edit, context)) ?? []) remembered(named, one.difference, () => one);
  const aside = edit.differences.flatMap((difference) => named.get(difference) ?? []);
  return aside.length < edit.differences.length ? aside : [];
}
