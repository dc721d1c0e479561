import { remembered } from '../../remembering.js';
import { holdsCell, type Area, type Position } from '../addresses.js';
import { conditionFormula } from '../conditions.js';
import { shiftFormula } from '../formula.js';
import { lookIn } from '../looks.js';
import type { Attributes } from '../values.js';
import type { Placed, Worksheet } from '../workbook.js';
import type { Calculation } from './calculation.js';

/** Whether a formula that is written for the first cell of `area` holds at `position`. */
export function holdsAt(
  formula: string,
  area: Area,
  position: Position,
  sheet: Worksheet,
  calculation: Calculation,
): boolean {
  const shifted = shiftFormula(formula, position.row - area.top, position.column - area.left);
  const result = calculation.evaluate(shifted, sheet, position);
  return result === true || (typeof result === 'number' && result !== 0);
}

const formulas = new WeakMap<Placed, string | undefined>();

/** What a sheet's conditional formats lay over a cell, the first rule winning. A rule with no formula shows as `scale`. */
export function overlayAt(sheet: Worksheet, position: Position, calculation: () => Calculation): Attributes {
  let overlay: Attributes = {};
  for (const rule of sheet.placed('condition')) {
    if (!holdsCell(rule.area, position.row, position.column)) continue;
    const formula = remembered(formulas, rule, () => conditionFormula(rule));
    if (formula === undefined) overlay = { scale: rule.attributes.test ?? '', ...overlay };
    else if (holdsAt(formula, rule.area, position, sheet, calculation()))
      overlay = { ...lookIn(rule.attributes), ...overlay };
  }
  return overlay;
}
