// <sheetView topLeftCell="A40"/> and <workbookView activeTab="1"/> follow scrolling and the open sheet.
import { ruleClassifier } from '../../../src/toolkit/meaning/noise/index.js';

export const sheetViewNoise = ruleClassifier('ooxml-sheet-view', {
  note: 'view_state',
  reason: 'it records which part of the workbook was shown',
  entries: ['xl/*'],
  within: ['sheetView', 'workbookView'],
  attributes: ['topLeftCell', 'activeTab', 'firstSheet', 'activePane', 'tabRatio'],
});
