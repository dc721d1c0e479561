import type { CheckKind } from '../../../src/kernel/index.js';
import { cellsCompute } from './cells-compute.js';
import { cellsFormatted } from './cells-formatted.js';
import { cellsHold } from './cells-hold.js';
import { cellsShow } from './cells-show.js';
import { hasChart } from './has-chart.js';
import { hasPivot } from './has-pivot.js';
import { hasRule } from './has-rule.js';
import { hasSheet } from './has-sheet.js';
import { hasSummary } from './has-summary.js';
import { linesSized } from './lines-sized.js';
import { nothingStray } from './nothing-stray.js';
import { resultsAgree } from './results-agree.js';
import { rowsFiltered } from './rows-filtered.js';
import { rowsSorted } from './rows-sorted.js';
import { sheetPrints } from './sheet-prints.js';

export const sheetCheckKinds: CheckKind[] = [
  cellsHold,
  cellsCompute,
  cellsFormatted,
  cellsShow,
  rowsSorted,
  rowsFiltered,
  linesSized,
  sheetPrints,
  hasChart,
  hasPivot,
  hasRule,
  hasSheet,
  hasSummary,
  nothingStray,
  resultsAgree,
];
