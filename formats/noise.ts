import type { NoiseClassifier } from '../src/kernel/index.js';
import { odfPackageNoise } from './odf/package-noise.js';
import { tabStopNoise } from './odf/tab-stop-noise.js';
import { ooxmlPackageNoise } from './ooxml/package-noise.js';
import { sheetViewNoise } from './ooxml/sheet-view-noise.js';
import { statisticsNoise } from './ooxml/statistics-noise.js';
import { editorViewNoise } from './svg/editor-view-noise.js';

/** The noise of a document format, whichever application saved the file. */
export const formatNoise: NoiseClassifier[] = [
  editorViewNoise,
  odfPackageNoise,
  ooxmlPackageNoise,
  sheetViewNoise,
  statisticsNoise,
  tabStopNoise,
];
