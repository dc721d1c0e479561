// "Widen the columns so that nothing is cut off" is met by any width that is enough, and "taller" by any plain step.
import type { Claim } from '../../../src/kernel/index.js';
import { givesAmount, LEAST_STEP } from '../../../src/toolkit/drafting/ranges.js';
import { areaName, areaNames, ROWS, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { lineAt } from '../../../src/toolkit/sheets/looks.js';
import { widthOfColumn } from '../../../src/toolkit/sheets/text-width.js';
import { areaOfMember } from '../../../src/toolkit/sheets/workbook.js';
import { roundTo } from '../../../src/toolkit/text/numbers.js';
import { cutOff } from '../../checks/sheets/lines-sized.js';
import { checkedBy, concernsOnly, memberOf, members, type SheetEdit, type SheetPart } from './sheet-edit.js';
import { anyWidth } from './sizes.js';

/** In points. */
const USUAL_HEIGHT = 15;
const MOST_FACTOR = 4;
const MOST_RANGES = 6;

export const resizing: SheetPart = (edit) => {
  if (!edit.seed || !edit.prompt.isRead || edit.origins.moved) return [];
  return [...(fitted(edit) ?? stepped('column', edit)), ...stepped('row', edit)];
};

/** The columns or rows whose size the demonstration set. None where the prompt gives a measure. */
function resized(tag: 'row' | 'column', edit: SheetEdit): Area[] {
  const field = tag === 'row' ? 'height' : 'width';
  const lines = edit.open.filter((one) => memberOf(one).element.name === tag && concernsOnly(one, [field]));
  const told = edit.prompt.about(field);
  const isMeasured = told.isGiven && (told.quantities.some(({ isSpelled }) => !isSpelled) || givesAmount(told, 0, 0));
  return isMeasured ? [] : lines.map((one) => areaOfMember(memberOf(one).element)!);
}

function fitted(edit: SheetEdit): Claim[] | undefined {
  const { seed, shown, shownBook } = edit;
  const columns = resized('column', edit);
  const isWidened = ({ left }: Area): boolean => widthOfColumn(shown, left) > widthOfColumn(seed!, left);
  if (!columns.some(isWidened) || !edit.asks('fit', 'overflow')) return undefined;
  const all = { ...shown.used, bottom: ROWS - 1 };
  // The demonstration's cells in the seed's columns, since the edit may be what makes them too narrow.
  if (!cutOff(all, { book: shownBook, sheet: shown, shown }, seed)) return undefined;
  const check = edit.check('fit', shown.name, 'lines_sized', {
    lines: areaName(all),
    fit: true,
  });
  const wrapping = edit.asks('width')
    ? []
    : [members('cell', undefined, ['wrap']), members('row', undefined, ['height'])];
  return [
    {
      differences: edit.take(({ element }, one) => element.name === 'column' && concernsOnly(one, ['width'])),
      checks: [check],
      exceptions: edit.allowing(checkedBy(check), anyWidth(), ...wrapping),
      free: [edit.freedom(`the widths of the columns of ${shown.name}`, 'any that shows their cells whole will do')],
    },
  ];
}

function stepped(tag: 'row' | 'column', edit: SheetEdit): Claim[] {
  const field = tag === 'row' ? 'height' : 'width';
  const sizeIn = (sheet: SheetEdit['shown'], { top, left }: Area): number =>
    tag === 'row'
      ? Number(lineAt(sheet, tag, { row: top, column: 0 }).height ?? USUAL_HEIGHT)
      : widthOfColumn(sheet, left);
  const groups = new Map<string, Area[]>();
  for (const area of edit.asks(field, 'larger', 'smaller') && !edit.asks('fit', 'overflow') ? resized(tag, edit) : []) {
    const [was, is] = [sizeIn(edit.seed!, area), sizeIn(edit.shown, area)];
    if (was === is || !edit.asks(is > was ? 'larger' : 'smaller')) return [];
    const near = was + LEAST_STEP * (is - was);
    const range = is > was ? [near, Math.max(is, was * MOST_FACTOR)] : [Math.min(is, was / MOST_FACTOR), near];
    const key = range.map((size) => roundTo(size, 1)).join(' ');
    groups.set(key, [...(groups.get(key) ?? []), area]);
  }
  return [...(groups.size > MOST_RANGES ? [] : groups)].map(([key, areas]) => {
    const [least, most] = key.split(' ').map(Number);
    const check = edit.check('size', areaNames(areas), 'lines_sized', {
      lines: areaNames(areas),
      at_least: least,
      at_most: most,
    });
    const names = new Set(areas.map(areaName));
    return {
      differences: edit.take(
        ({ element }, one) =>
          element.name === tag && concernsOnly(one, [field]) && names.has(areaName(areaOfMember(element)!)),
      ),
      checks: [check],
      exceptions: edit.allowing(checkedBy(check), members(tag, areas, [field])),
    };
  });
}
