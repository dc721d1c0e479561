import type { Check, Json, Reading, Site } from '../kernel/index.js';
import { firstOf, isScalar, valueKey, valuesUnder, wholeView } from '../toolkit/tree/mutation/index.js';
import { mutableView, siteAt } from './raw-edits.js';

const EXPECTING_FIELDS = ['value', 'matching', 'where', 'lines', 'exact'];
const MOST_COPIES = 3;

/** Where a file's own view holds what these checks ask for: what a raw pointer names, then any equal value. */
export function* checkedValues(checks: readonly Check[], end: Reading): Iterable<Site> {
  const wanted = new Map<string | number, number>();
  // A `stored_value` reads what the content view does not show, so that view can't say whether the value is derived.
  for (const check of checks.filter(({ kind }) => kind !== 'stored_value')) {
    const isRaw = check.view !== 'content' && typeof check.pointer === 'string' && end.shape !== 'groups';
    const site = isRaw ? siteAt(end, check.pointer as string) : undefined;
    if (site) yield* isScalar(site.value) ? [site] : firstOf(valuesUnder(site), MOST_COPIES);
    else
      for (const field of EXPECTING_FIELDS)
        for (const { value } of valuesUnder(wholeView(check[field] as Json))) wanted.set(valueKey(value), MOST_COPIES);
  }
  if (wanted.size === 0) return;
  for (const site of valuesUnder(wholeView(mutableView(end)))) {
    const left = wanted.get(valueKey(site.value));
    if (!left) continue;
    wanted.set(valueKey(site.value), left - 1);
    yield site;
  }
}
