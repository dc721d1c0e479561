import type { NoiseClassifier } from '../src/kernel/index.js';
import { odfPackageNoise } from './shared/odf/package-noise.js';
import { tabStopNoise } from './shared/odf/tab-stop-noise.js';
import { ooxmlPackageNoise } from './shared/ooxml/package-noise.js';
import { sheetViewNoise } from './shared/ooxml/sheet-view-noise.js';
import { statisticsNoise } from './shared/ooxml/statistics-noise.js';
import { lastSortNoise } from './shared/spreadsheet/last-sort-noise.js';
import { editorViewNoise } from './svg/editor-view-noise.js';

/** The noise of a document format, whichever application saved the file. */
export const formatNoise: NoiseClassifier[] = [
  editorViewNoise,
  lastSortNoise,
  odfPackageNoise,
  ooxmlPackageNoise,
  sheetViewNoise,
  statisticsNoise,
  tabStopNoise,
];
