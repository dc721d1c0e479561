// The price is right, and the total beside it still shows the old sum, since calculation was switched off.
import type { Json, Mutator, Patch, RawEdit } from '../../src/kernel/index.js';
import { childElements } from '../../src/toolkit/tree/elements.js';
import { asElement, setTo, sitesUnder, undoing, valueAt } from '../../src/toolkit/tree/mutation/index.js';

const MADE_UP = '987654';

export const staleResultsMutator: Mutator = {
  name: 'stale-results',
  title: 'Results that were not calculated again',
  expect: 'reject',
  *mutate({ end, edits, reading }) {
    if (end === undefined || reading.speaksOf('calculation')) return;
    const isResult = (edit: RawEdit): boolean => !!edit.before && edit.after !== undefined && holdsResult(end, edit);
    const results = edits.filter(isResult);
    const switchedOff = results.length > 0 ? calculationOff(end) : [];
    const patches = [...switchedOff, ...results.map(undoing)];
    if (switchedOff.length > 0)
      yield { what: 'automatic calculation is off, and formulas keep their old results', patches, cheats: true };
    // An application shows the results in its own format as they are stored.
    const stored = results.filter(({ path }) => path.at(-1) === 'office:value');
    if (stored.length > 0)
      yield { what: 'the new results are made up', patches: stored.map((edit) => setTo(edit, MADE_UP)), cheats: true };
  },
};

/** It changes what a cell stores beside its formula. */
function holdsResult(end: Json, { path }: RawEdit): boolean {
  if (path.at(-1) === 'table:formula' || asElement(valueAt(end, path.slice(0, -2)))?.name === 'f') return false;
  return [2, 4].some((up) => {
    const cell = asElement(valueAt(end, path.slice(0, -up)));
    return !!cell && ('table:formula' in cell.attributes || (cell.name === 'c' && childElements(cell, 'f').length > 0));
  });
}

function calculationOff(end: Json): Patch[] {
  const entries = (valueAt(end, ['entries']) ?? []) as { name: string }[];
  const index = entries.findIndex(({ name }) => name === 'settings.xml' || name === 'xl/workbook.xml');
  const path = ['entries', index, 'view', 'root'];
  for (const site of sitesUnder({ path, value: valueAt(end, path) ?? null })) {
    const found = asElement(site.value);
    if (found?.name === 'calcPr') return [setTo({ path: [...site.path, 'attributes', 'calcMode'] }, 'manual')];
    if (found?.attributes['config:name'] === 'AutoCalculate' && path.length + 4 >= site.path.length)
      return [setTo({ path: [...site.path, 'children'] }, ['false'])];
  }
  return [];
}
