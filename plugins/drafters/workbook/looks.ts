// The Open rows are yellow, by hand or by a rule; Tickets shows as dollars, by whichever code.
import type { Claim } from '../../../src/kernel/index.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import {
  areaNames,
  areasOf,
  holdsCell,
  overlap,
  positionKey,
  positionsIn,
  sizeOf,
  type Area,
  type Position,
} from '../../../src/toolkit/sheets/addresses.js';
import { directLook, EMPTY_CELL_FIELDS, LOOK_FIELDS, looksAlike } from '../../../src/toolkit/sheets/looks.js';
import { contentPrint } from '../../../src/toolkit/sheets/rows.js';
import { ANY, EMPHASIS, fieldsOf, HIGHLIGHT, type WantedLook } from '../../../src/toolkit/sheets/wanted-look.js';
import { colourByFormat } from '../../../src/toolkit/sheets/shown-numbers.js';
import { storedValue } from '../../../src/toolkit/sheets/values.js';
import { areaOfMember, positionOf, type Cell, type Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { extentOf, isAnyColour, lookAllowances, otherStripes } from './highlights.js';
import { askedLook, conceptsOf, type LookChange } from './asked-look.js';
import { checkedBy, memberOf, type SheetEdit, type SheetPart } from './sheet-edit.js';

const MOST_LOOKS = 10;
/** A larger range of empty cells is a whole row or column, or nearly. */
const MOST_EMPTY_CELLS = 2000;
const MOST_EMPTY_COLUMNS = 200;
/** What a conditional format may give as well. */
const BY_RULE = [HIGHLIGHT, EMPHASIS, 'fill', 'color'];
const BY_RULE_IF_SCATTERED = ['bold', 'italic', 'underline', 'strike'];

interface Change extends Position {
  change: LookChange;
  isNew: boolean;
}

export const looks: SheetPart = (edit) => {
  const changes = changesOf(edit);
  const asked = new Map<string, WantedLook>();
  const cellsByField = new Map<string, Change[]>();
  const unasked = new Set<string>();
  const old = changes.filter(({ isNew }) => !isNew);
  for (const one of changes) {
    const { change, isNew } = one;
    const look = remembered(asked, JSON.stringify([change, isNew]), () => askedLook(change, isNew, edit));
    for (const entry of Object.entries(look))
      if (!isNew || isMeantToo(one, entry[0], old, edit))
        remembered(cellsByField, JSON.stringify([...entry, colourOf(entry, change, edit)]), () => []).push(one);
    for (const field of isNew ? [] : Object.keys(change)) if (!fieldsOf(look).includes(field)) unasked.add(field);
  }
  const byRange = new Map<string, { areas: Area[]; look: WantedLook }>();
  for (const [entry, cells] of cellsByField) {
    const areas = areasOf(withoutCopied(cells, (JSON.parse(entry) as string[])[0]!, edit));
    if (areas.length === 0) continue;
    const group = remembered(byRange, areaNames(areas), () => ({ areas, look: {} }));
    Object.assign(group.look, Object.fromEntries([JSON.parse(entry) as [string, WantedLook[string]]]));
  }
  if (byRange.size > MOST_LOOKS) return [];
  const isCode = [...byRange.values()].filter(({ look }) => isAnyColour(look)).length > 1 && edit.asks('colour code');
  const claims = [...byRange.values()].map(({ areas, look }) => lookClaim(areas, look, isCode, edit));
  const checked = [...byRange.values()].flatMap(({ areas }) => areas);
  const differences = edit.take(({ element }, one) => {
    if (element.name === 'cell')
      return one.kind === 'value' && one.after.element === element && LOOK_FIELDS.includes(one.field);
    const area = element.name === 'format' ? areaOfMember(element) : undefined;
    return area !== undefined && [edit.shown.used, edit.seed!.used, ...checked].some((other) => overlap(area, other));
  });
  const free =
    unasked.size > 0
      ? [
          edit.freedom(
            `${[...unasked].join(', ')} of the cells of ${edit.shown.name} where the demonstration set it`,
            'the prompt does not ask for it',
          ),
        ]
      : [];
  const [first = { differences: [], checks: [], exceptions: [] }, ...others] = claims;
  return claims.length + differences.length === 0
    ? []
    : [{ ...first, differences, free: [...(first.free ?? []), ...free] }, ...others];
};

/** Several colours that the prompt doesn't name tell groups apart, so each group gets a check of its own. */
function colourOf([field, wanted]: [string, unknown], change: LookChange, edit: SheetEdit): string {
  return wanted === ANY && BY_RULE.includes(field) && edit.asks('colour code') ? `${change.fill} ${change.color}` : '';
}

/** A selection that ran on below the table, where nothing in the prompt says how far it should. */
function runsOn(area: Area, edit: SheetEdit): boolean {
  const { prompt, shown } = edit;
  const isExtentGiven = /[0-9]/.test(prompt.text) || prompt.quantities.length > 0 || edit.asks('cells to come');
  return prompt.isRead && !isExtentGiven && area.top <= shown.used.bottom && area.right <= shown.used.right;
}

function gainedColour(cell: Cell | undefined, seed: Worksheet | undefined): LookChange {
  const format = cell?.attributes.number_format;
  return cell && format !== seed?.at(cell)?.attributes.number_format
    ? colourByFormat(storedValue(cell.attributes), format)
    : {};
}

function changesOf(edit: SheetEdit): Change[] {
  const { seed, shown, origins, drafting, places } = edit;
  const sheetOf = (one: (typeof drafting.differences)[number]): unknown =>
    (one.after.parent?.parent ? one.after.parent : one.after).element;
  const inPlace = origins.moved ? [] : drafting.differences;
  const saved = inPlace.filter((one) => sheetOf(one) === places.after.element).map(memberOf);
  const differing = new Set(
    saved.flatMap(({ element }) => (element.name === 'cell' ? positionKey(positionOf(element)) : [])),
  );
  const empty = shown.placed('format').flatMap(({ area }) => {
    const isMeant = sizeOf(area) <= MOST_EMPTY_CELLS && area.right - area.left < MOST_EMPTY_COLUMNS;
    const bounded = isMeant && !runsOn(area, edit) ? area : overlap(area, shown.used);
    return bounded ? [...positionsIn(bounded)].filter((position) => !shown.at(position)) : [];
  });
  const keptItsLook = (cell: Cell): boolean => {
    const origin = origins.of(cell);
    const before = origin && seed?.at(origin);
    const isAsHere = cell.attributes.number_format === seed?.at(cell)?.attributes.number_format;
    return before !== undefined && isAsHere && looksAlike(before.attributes, cell.attributes);
  };
  const filled = shown.cells.filter(
    (cell) =>
      (!seed || origins.moved || differing.has(positionKey(cell))) && !keptItsLook(cell) && !shown.isInPivot(cell),
  );
  const isOwn = ({ row, column }: Position): boolean => !edit.summary || !holdsCell(edit.summary, row, column);
  return [...filled, ...empty].filter(isOwn).flatMap(({ row, column }): Change[] => {
    const position = { row, column };
    const [cell, origin] = [shown.at(position), origins.of(position)];
    const [now, was, here] = [
      { ...directLook(shown, position), ...gainedColour(cell, seed) },
      origin ? directLook(seed, origin) : {},
      directLook(seed, position),
    ];
    const before = origin && seed?.at(origin);
    const isNew = cell
      ? !before || (!origins.moved && contentPrint(cell) !== contentPrint(before))
      : !origin || shown.isInPivot(position);
    const fields = (cell ? LOOK_FIELDS : EMPTY_CELL_FIELDS).filter(
      (field) =>
        now[field] !== was[field] &&
        (isNew || now[field] !== here[field]) &&
        !(isNew && (!cell || now[field] === undefined)),
    );
    const change = Object.fromEntries(fields.map((field) => [field, now[field]]));
    return fields.length > 0 && !cell?.element.children.length && (cell ?? !before)
      ? [{ row, column, change, isNew }]
      : [];
  });
}

/** Where old cells got this look, a new one may only have copied it: unless it is in line with them, or named. */
function isMeantToo(cell: Position, field: string, old: Change[], { prompt, shown }: SheetEdit): boolean {
  const fields = fieldsOf({ [field]: null });
  const fellows = old.filter(({ change }) => fields.some((one) => one in change));
  if (fellows.length === 0) return true;
  const heading = shown.cells.find(({ column }) => column === cell.column)?.attributes.value ?? '';
  if (conceptsOf(fields[0]!).some((concept) => prompt.about(concept).names(heading))) return true;
  return (
    field !== 'number_format' &&
    fellows.some(({ row, column }) => row === cell.row && Math.abs(column - cell.column) === 1)
  );
}

/** A new heading that is bold like the one beside it is not what "make the totals bold" is about. */
function withoutCopied(cells: Change[], field: string, edit: SheetEdit): Change[] {
  const { seed, origins, prompt } = edit;
  const fields = fieldsOf({ [field]: null });
  const isCopied = ({ row, column, change, isNew }: Change): boolean => {
    const beside = isNew && column > 0 ? origins.of({ row, column: column - 1 }) : undefined;
    const old = beside && seed?.at(beside)?.attributes;
    return old !== undefined && fields.every((one) => old[one] === change[one]);
  };
  const isOfHeadings = conceptsOf(fields[0]!).some((concept) => prompt.saysTogether(concept, 'naming'));
  const own = cells.filter((cell) => !isCopied(cell));
  const isMetElsewhere = own.length > 0 || field in edit.summaryLook;
  return isMetElsewhere && prompt.isRead && field !== 'number_format' && !isOfHeadings && !edit.asks('same look')
    ? own
    : cells;
}

function lookClaim(areas: Area[], look: WantedLook, isCode: boolean, edit: SheetEdit): Claim {
  const range = areaNames(areas);
  const byRule = [...BY_RULE, ...(areas.length > 1 ? BY_RULE_IF_SCATTERED : [])];
  const isHighlight = byRule.some((field) => typeof look[field] === 'string');
  const others = isHighlight ? extentOf(areas, edit) : [];
  const check = edit.check(
    isHighlight ? 'highlight' : 'format',
    range,
    isHighlight ? 'cells_show' : 'cells_formatted',
    {
      range,
      look,
      or_columns: others.length > 0 && others,
      or_range:
        isHighlight &&
        otherStripes(
          areas.map(({ top }) => top),
          areas[0]!,
          edit,
        ),
      distinct: isCode && isAnyColour(look),
    },
  );
  edit.touched.push(
    ...areas.filter(() => ['number_format', 'font_size', 'bold', EMPHASIS].some((field) => field in look)),
  );
  return {
    differences: [],
    checks: [check],
    exceptions: edit.allowing(checkedBy(check), ...lookAllowances(areas, check, edit)),
  };
}
