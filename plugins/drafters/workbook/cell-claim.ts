import type { Check, Claim } from '../../../src/kernel/index.js';
import { areaNames, areasOf, positionKey, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { CONTENT_FIELDS } from '../../../src/toolkit/sheets/looks.js';
import { positionOf } from '../../../src/toolkit/sheets/workbook.js';
import { checkedBy, concernsOnly, members, type SheetEdit } from './sheet-edit.js';

/** The guard lets a new cell be anything, and an old one change its content and the number format that typing gives. */
export function claimFor(cells: Position[], edit: SheetEdit, checkOf: (range: string) => Check): Claim[] {
  if (cells.length === 0) return [];
  const { seed, origins, shown } = edit;
  const check = checkOf(areaNames(areasOf(cells)));
  const isOld = (cell: Position): boolean =>
    !origins.moved && seed?.at(cell) !== undefined && shown.at(cell) !== undefined;
  const [old, fresh] = [areasOf(cells.filter(isOld)), areasOf(cells.filter((cell) => !isOld(cell)))];
  const [keys, oldKeys] = [new Set(cells.map(positionKey)), new Set(cells.filter(isOld).map(positionKey))];
  const typed = [...CONTENT_FIELDS, 'number_format'];
  const differences = edit.take(({ element }, one) => {
    const key = element.name === 'cell' ? positionKey(positionOf(element)) : -1;
    const isLinked = element.attributes.link !== undefined || element.children.length > 0;
    return keys.has(key) && (oldKeys.has(key) || isLinked ? concernsOnly(one, typed) : true);
  });
  const exceptions = edit.allowing(
    checkedBy(check),
    ...(old.length > 0 ? [members('cell', old, typed)] : []),
    ...(fresh.length > 0 ? [members('cell', fresh), members('format', fresh)] : []),
  );
  return [{ differences, checks: [check], exceptions }];
}
