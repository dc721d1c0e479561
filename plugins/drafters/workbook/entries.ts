// A heading in H1 and `=E2*F2` filled down to H301 are two checks, however long the table.
import type { Claim } from '../../../src/kernel/index.js';
import {
  areaName,
  areaNames,
  areasOf,
  boundsOf,
  holdsCell,
  positionKey,
  positionsIn,
  type Area,
  type Position,
} from '../../../src/toolkit/sheets/addresses.js';
import { CONTENT_FIELDS } from '../../../src/toolkit/sheets/looks.js';
import { contentPrint } from '../../../src/toolkit/sheets/rows.js';
import { serialOf, storedValue } from '../../../src/toolkit/sheets/values.js';
import { positionOf, type Cell } from '../../../src/toolkit/sheets/workbook.js';
import { claimFor } from './cell-claim.js';
import { formulaClaims } from './formulas.js';
import { freeHeadings, onlyCaptionsAnObject, roomForLabels, titleMerges } from './headings.js';
import { checkedBy, memberOf, members, type SheetEdit, type SheetPart } from './sheet-edit.js';

/** So few changed constants get a check each from the drafter of changed values. */
const MOST_LEFT_ALONE = 4;
const MOST_VALUES_LISTED = 24;
const MOST_AREAS_LISTED = 40;

export const entries: SheetPart = (edit) => {
  const { seed, shown, origins } = edit;
  const inCells = edit.open.filter((one) => memberOf(one).element.name === 'cell');
  const ofContent = inCells.filter((one) => one.kind !== 'value' || CONTENT_FIELDS.includes(one.field));
  const isSmall =
    ofContent.length <= MOST_LEFT_ALONE && inCells.every((one) => one.kind === 'value' && one.field === 'value');
  // Typing `$0.00` or `5%` gives a plain cell a number format.
  const mayGainFormat =
    /[\p{Sc}%]/u.test(edit.prompt.text) &&
    inCells.some(({ after: { element } }) => element.attributes.type === 'number' && !element.attributes.number_format);
  if (seed && (ofContent.length === 0 || (isSmall && !mayGainFormat))) return [];

  const moved = origins.moved && edit.settled.length === 0 ? origins.moved : undefined;
  const changed = seed ? ofContent.map((one) => positionOf(memberOf(one).element)) : shown.cells;
  const all = new Map([...changed, ...(moved ? positionsIn(moved) : [])].map((one) => [positionKey(one), one]));
  const [carried, entered, emptied]: [Position[], Cell[], Position[]] = [[], [], []];
  for (const position of [...all.values()].filter((one) => !edit.isSettled(one))) {
    const [cell, origin] = [shown.at(position), origins.of(position)];
    const old = origin && seed?.at(origin);
    const isSame =
      contentPrint(cell) === contentPrint(old) ||
      (old?.attributes.formula !== undefined && cell?.attributes.formula !== undefined);
    if (moved && holdsCell(moved, position.row, position.column) && isSame) carried.push(position);
    else if (!cell) emptied.push(position);
    else if (contentPrint(cell) !== contentPrint(seed?.at(position)) || moved || cell.attributes.array)
      entered.push(cell);
  }
  entered.sort((a, b) => a.row - b.row || a.column - b.column);
  if (onlyCaptionsAnObject(entered, edit)) return [];
  const formulas = entered.filter(({ attributes }) => attributes.formula !== undefined);
  const headings = freeHeadings(entered, edit);
  const constants = entered.filter((cell) => cell.attributes.value !== undefined && !headings.includes(cell));
  edit.touched.push(...areasOf(entered));
  return [
    ...headingClaims(headings, roomForLabels(entered, headings, edit), edit),
    ...titleMerges(entered, edit),
    ...constantClaims(constants, edit),
    ...formulaClaims(formulas, edit),
    ...claimFor(emptied, edit, (range) => edit.check('empty', range, 'cells_hold', { range, value: null })),
    ...(carried.length > 0 ? movedClaim(carried, edit) : []),
  ];
};

function headingClaims(headings: Cell[], room: Area | undefined, edit: SheetEdit): Claim[] {
  const reason = 'the prompt does not give the words';
  const free = [
    edit.freedom(`the label in ${edit.shown.name}!${areaNames(room ? [room] : areasOf(headings))}`, reason),
  ];
  if (room) {
    const label = { ...members('cell', [room]), matching: { name: 'cell', attributes: { type: 'text', link: null } } };
    return [{ differences: edit.takeIn([room], 'cell'), checks: [], exceptions: edit.allowing(reason, label), free }];
  }
  const claims = claimFor(headings, edit, (range) =>
    edit.check('head', range, 'cells_hold', { range, any_text: true }),
  );
  return claims.map((claim) => ({ ...claim, free }));
}

function constantClaims(cells: Cell[], edit: SheetEdit): Claim[] {
  const { prompt, seed, shown } = edit;
  const isStated = ({ attributes }: Cell): boolean => {
    const value = storedValue(attributes);
    return prompt.statesText(attributes.value ?? '') || prompt.quantities.some((one) => one.value === value);
  };
  const isFresh = (cell: Cell): boolean => {
    const origin = edit.origins.of(cell);
    return !origin || !seed?.at(origin);
  };
  const isUniform = new Set(cells.map(contentPrint)).size === 1;
  const stated = cells.length <= MOST_VALUES_LISTED || isUniform ? cells.filter(isStated) : [];
  const worked = cells.filter((cell) => stated.length < cells.length && !stated.includes(cell));
  // In rows copied to a new sheet, a value that the prompt happens to mention is copied like the others.
  const mayBeComputed = (group: Cell[]): boolean => group === worked || (!seed && worked.length > 0);
  return [stated, worked].flatMap((group) =>
    claimFor(group, edit, (range) => {
      const values = [...positionsIn(...areasOf(group))].map((position) => entryOf(shown.at(position)!));
      const isOne = values.every((value) => value === values[0]);
      const isUnquoted = ({ attributes: { type, value = '' } }: Cell): boolean =>
        type !== 'text' || !prompt.text.includes(value);
      const isLooseHeading = (cell: Cell): boolean =>
        prompt.isRead &&
        !prompt.quotesExactly(cell.attributes.value ?? '') &&
        isFresh(cell) &&
        shown.at({ ...cell, row: cell.row + 1 })?.attributes.formula !== undefined;
      return edit.check('enter', range, 'cells_hold', {
        range,
        ...(isOne ? { value: values[0] } : values.length <= MOST_VALUES_LISTED && { values }),
        unordered: isBareList(group, edit),
        // The prompt spells it in other capitals than the demonstration does, or only mentions a heading.
        any_case:
          group === stated &&
          (group.some((cell) => cell.attributes.type === 'text' && isUnquoted(cell)) || group.every(isLooseHeading)) &&
          !edit.asks('letter case'),
        or_computed: mayBeComputed(group) && prompt.isGiven && !edit.asks('plain values') && group.every(isFresh),
      });
    }),
  );
}

/** "List each region once" leaves the order open, as long as no other constant stands by them. */
function isBareList(cells: Cell[], edit: SheetEdit): boolean {
  const { seed, shown, prompt } = edit;
  const isAlone = ({ row, column }: Cell): boolean =>
    !seed?.at({ row, column }) &&
    [-1, 1].every(
      (step) => column + step < 0 || shown.at({ row, column: column + step })?.attributes.value === undefined,
    );
  const isList =
    cells.length > 2 &&
    cells[0]!.row > 0 &&
    areasOf(cells).length === 1 &&
    new Set(cells.map(contentPrint)).size === cells.length;
  return (
    isList &&
    prompt.isRead &&
    prompt.speaksOf('each once') &&
    !edit.asks('sorted', 'first seen') &&
    cells.every(isAlone)
  );
}

function entryOf({ attributes }: Cell): string | number | boolean {
  const { type, value = '' } = attributes;
  if (type === 'text') return serialOf(value) !== undefined || value.startsWith("'") ? `'${value}` : value;
  return type === 'number' ? Number(value) : type === 'boolean' ? value === 'true' : value;
}

function movedClaim(cells: Position[], edit: SheetEdit): Claim[] {
  const areas = areasOf(cells);
  if (areas.length > MOST_AREAS_LISTED) return [];
  const check = edit.check('keep', areaName(boundsOf(cells)!), 'cells_hold', {
    range: areaNames(areas),
    with_formats: true,
  });
  const exceptions = edit.allowing(checkedBy(check), members('cell', areas), members('format', areas));
  return [{ differences: edit.takeIn(areas, 'cell'), checks: [check], exceptions }];
}
