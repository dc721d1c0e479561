import type { Element } from '../../src/kernel/index.js';
import type { OdfPackage } from '../shared/odf/package.js';
import type { Budget } from '../shared/spreadsheet/budget.js';
import type { RangeRule } from '../shared/spreadsheet/range-rules.js';
import type { CellStyles } from './styles.js';

/** What all of a file's sheets draw on. */
export interface OdsWorkbook {
  odf: OdfPackage;
  styles: CellStyles;
  budget: Budget;
  /** By name. */
  validations: Map<string, RangeRule>;
  /** Each sheet's saved view, by the sheet's name. */
  views: Map<string, Element>;
}
