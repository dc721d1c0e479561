import type { Element } from '../../src/kernel/index.js';
import type { OoxmlPackage } from '../shared/ooxml/package.js';
import type { Budget } from '../shared/spreadsheet/budget.js';
import type { XlsxStyles } from './styles.js';

/** A string item, with its parts if it is formatted. */
export interface RichString {
  text: string;
  parts: Element[];
}

/** What all of a file's sheets draw on. */
export interface XlsxWorkbook {
  ooxml: OoxmlPackage;
  styles: XlsxStyles;
  budget: Budget;
  strings: RichString[];
  /** The days from the usual epoch to the file's. */
  dateShift: number;
  /** Equal for two files only if their styles, strings and epoch are. */
  print: string;
}
