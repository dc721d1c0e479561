// "Hide the salary column" is met by a collapsed group too, and "hide the closed jobs" by a filter.
import type { Claim, TreeDifference } from '../../../src/kernel/index.js';
import { areaNames, areasOf, COLUMNS, ROWS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { areaOfMember } from '../../../src/toolkit/sheets/workbook.js';
import { checkedBy, concernsOnly, memberOf, members, type SheetEdit, type SheetPart } from './sheet-edit.js';

const MOST_LINES = 2000;

export const hiding: SheetPart = (edit) =>
  edit.seed && edit.prompt.isRead && !edit.origins.moved && !edit.asks('group')
    ? [...hidden('column', edit), ...hidden('row', edit)]
    : [];

function hidden(tag: 'row' | 'column', edit: SheetEdit): Claim[] {
  const fields = ['hidden', 'level', tag === 'row' ? 'height' : 'width'];
  const hides = (one: TreeDifference): boolean => {
    const { name, attributes } = memberOf(one).element;
    const isSet = one.kind === 'added' || (one.kind === 'value' && one.field === 'hidden');
    return (
      name === tag &&
      isSet &&
      attributes.hidden !== undefined &&
      !attributes.address?.includes(':') &&
      concernsOnly(one, fields)
    );
  };
  const hiddenOnes = new Set(edit.open.filter(hides).map((one) => memberOf(one).element));
  const lines = [...hiddenOnes].map((line) => areaOfMember(line)!);
  if (lines.length === 0 || lines.length > MOST_LINES) return [];
  const whole = (area: Area): Area => (tag === 'row' ? { ...area, right: COLUMNS - 1 } : { ...area, bottom: ROWS - 1 });
  const areas = areasOf(lines.map(({ top, left }) => ({ row: top, column: left }))).map(whole);
  const check = edit.check('hide', areaNames(areas), 'lines_sized', { lines: areaNames(areas), hidden: true });
  const byFilter =
    tag === 'row' &&
    !edit.asks('filter') &&
    edit.seed!.members('filter').every(({ attributes }) => !attributes.criteria);
  return [
    {
      differences: edit.take(({ element }, one) => hiddenOnes.has(element) && concernsOnly(one, fields)),
      checks: [check],
      exceptions: edit.allowing(
        checkedBy(check),
        members(tag, areas, fields),
        ...(byFilter ? [members('filter')] : []),
      ),
    },
  ];
}
