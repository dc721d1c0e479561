// {"kind": "cells_formatted", "file": "sales.xlsx", "sheet": "Months", "range": "H2:H19", "look": {"number_format": {"kind": "percent"}}}
import { positionsIn } from '../../../src/toolkit/sheets/addresses.js';
import { sayLook } from '../../../src/toolkit/sheets/wanted-look.js';
import { lookFields, LookJudge, lookProblem, type LookCheck } from './shared/look-judge.js';
import { areasIn, sayRange, sheetKind } from './shared/sheet-kind.js';

/** A look that the cells have by their own format or style. It needs no formula engine. */
export const cellsFormatted = sheetKind<LookCheck>({
  name: 'cells_formatted',
  fields: lookFields,
  problem: lookProblem,
  wants: (check) => `${sayRange(check)} has ${sayLook(check.look)}`,
  miss: (check, scene) => new LookJudge(check, scene).miss([...positionsIn(...areasIn(check))]),
});
