// A pivot table of the sum of Sales by Channel, at any cell and with any captions.
import type { Claim, Exception } from '../../../src/kernel/index.js';
import { PIVOT_CELLS } from '../../../src/toolkit/meaning/guarding/member-allowance.js';
import { cellName } from '../../../src/toolkit/sheets/addresses.js';
import type { Placed } from '../../../src/toolkit/sheets/workbook.js';
import { checkedBy, concernsOnly, members, type SheetPart } from './sheet-edit.js';
import { anyWidth } from './sizes.js';

const PARTS = ['rows', 'columns', 'filters', 'values'];

export const pivots: SheetPart = (edit) => {
  const { seed, shown, prompt } = edit;
  const notIn =
    (others: Placed[]) =>
    (one: Placed): boolean =>
      !others.some(({ attributes }) => PARTS.every((part) => attributes[part] === one.attributes[part]));
  const [old, all] = [seed?.placed('pivot') ?? [], shown.placed('pivot')];
  const made = edit.summary ? [] : all.filter(notIn(old));
  const replaced = made.length > 0 ? old.filter(notIn(all)).map(({ area }) => area) : [];
  return made.map(({ area, attributes }): Claim => {
    const corner = cellName(area.top, area.left);
    const check = edit.check('pivot', attributes.values ?? '', 'has_pivot', {
      source: attributes.source,
      ...Object.fromEntries(PARTS.map((part) => [part, attributes[part]?.split('; ')])),
      either_way: prompt.isGiven && !edit.asks('pivot layout'),
      at: prompt.holds(corner) && corner,
    });
    edit.settled.push(area, ...replaced);
    const differences = [
      ...edit.takeIn([area, ...replaced], 'cell', 'format'),
      ...edit.take(
        ({ element: { name } }, one) =>
          name === 'pivot' || (name === 'column' && concernsOnly(one, ['width']) && !edit.asks('width')),
      ),
    ];
    const exceptions = edit.allowing(
      checkedBy(check),
      ...pivotAllowances(),
      ...(replaced.length > 0 ? ['cell', 'format'].map((tag) => members(tag, replaced)) : []),
      ...(replaced.length > 0 ? [members('pivot')] : []),
    );
    const what = `${check.at ? '' : 'the place and '}the captions of the pivot table of ${attributes.values ?? shown.name}`;
    return {
      differences,
      checks: [check],
      exceptions,
      free: [edit.freedom(what, 'it is judged by its fields and figures')],
    };
  });
};

export function pivotAllowances(): Exception[] {
  return [
    { allow: 'addition', matching: { name: 'pivot' } },
    ...['cell', 'format'].map((tag) => ({ ...members(tag), cells: PIVOT_CELLS })),
    anyWidth(),
  ];
}
