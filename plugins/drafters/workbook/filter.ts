// Only May's hires show, whether May is ticked in a list or lies between two dates.
import { areaName, columnName, ROWS } from '../../../src/toolkit/sheets/addresses.js';
import { criteriaIn } from '../../../src/toolkit/sheets/criteria.js';
import { checkedBy, concernsOnly, members, type SheetPart } from './sheet-edit.js';

export const filter: SheetPart = (edit) => {
  const { seed, shown } = edit;
  const old = new Set(seed?.members('filter').map(({ attributes }) => attributes.criteria));
  const set = shown.placed('filter').find(({ attributes: { criteria } }) => criteria && !old.has(criteria));
  if (!set || set.area.top >= shown.used.bottom) return idleButtons(edit);
  const table = { ...set.area, top: set.area.top + 1, bottom: shown.used.bottom };
  const by = [...new Set(criteriaIn(set.attributes.criteria ?? '').map(({ column }) => columnName(column)))];
  const check = edit.check('filter', shown.name, 'rows_filtered', {
    range: areaName(table),
    by,
    by_hand: edit.prompt.isRead && !edit.asks('filter'),
  });
  // A filter on whole columns hides the empty rows below the table too.
  return [
    {
      differences: edit.take(
        ({ element: { name } }, one) => name === 'filter' || (name === 'row' && concernsOnly(one, ['hidden'])),
      ),
      checks: [check],
      exceptions: edit.allowing(checkedBy(check), members('filter'), {
        ...members('row', undefined, ['hidden']),
        cells: `${table.top + 1}:${ROWS}`,
      }),
      free: [edit.freedom(`how the filter on ${shown.name} is written`, 'it is judged by the rows that it shows')],
    },
  ];
};

/** Buttons that were turned on to sort or to search. */
const idleButtons: SheetPart = (edit) => {
  if (edit.isAllAsked || edit.asks('filter')) return [];
  const differences = edit.take(({ element }, { kind }) => kind === 'added' && element.name === 'filter');
  const free = [edit.freedom(`whether ${edit.shown.name} has filter buttons`, 'the prompt does not ask for them')];
  return differences.length > 0 ? [{ differences, checks: [], exceptions: [], free }] : [];
};
