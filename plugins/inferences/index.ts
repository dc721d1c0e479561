import type { Inference } from '../../src/kernel/index.js';
import { boxesInference } from './boxes-inference.js';
import { choicesInference } from './choices-inference.js';
import { copiesInference } from './copies-inference.js';
import { countersInference } from './counters-inference.js';
import { countsInference } from './counts-inference.js';
import { entryReferencesInference } from './entry-references-inference.js';
import { identitiesInference } from './identities-inference.js';
import { jsonRecordsInference } from './json-records-inference.js';
import { keysInference } from './keys-inference.js';
import { legibilityInference } from './legibility-inference.js';
import { measuresInference } from './measures-inference.js';
import { ordersInference } from './orders-inference.js';
import { previewsInference } from './previews-inference.js';
import { propertyFlagsInference } from './property-flags-inference.js';
import { recordsInference } from './records-inference.js';
import { rotationsInference } from './rotations-inference.js';
import { sessionSettingsInference } from './session-settings-inference.js';
import { stampedTextsInference } from './stamped-texts-inference.js';
import { stampsInference } from './stamps-inference.js';
import { typeMarksInference } from './type-marks-inference.js';
import { viewStateElementsInference } from './view-state-elements-inference.js';
import { viewStateFieldsInference } from './view-state-fields-inference.js';
import { volatileValuesInference } from './volatile-values-inference.js';

/** In the order they are asked: each sees the saves as those before it leave them. */
export const inferences: Inference[] = [
  jsonRecordsInference,
  previewsInference,
  entryReferencesInference,
  viewStateElementsInference,
  typeMarksInference,
  recordsInference,
  viewStateFieldsInference,
  countsInference,
  countersInference,
  propertyFlagsInference,
  stampsInference,
  stampedTextsInference,
  keysInference,
  boxesInference,
  rotationsInference,
  measuresInference,
  identitiesInference,
  volatileValuesInference,
  copiesInference,
  ordersInference,
  sessionSettingsInference,
  choicesInference,
  legibilityInference,
];
