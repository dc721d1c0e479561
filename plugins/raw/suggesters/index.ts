import type { Suggester } from '../../../src/kernel/index.js';
import { addedElementSuggester } from './added-element-suggester.js';
import { decimalTextSuggester } from './decimal-text-suggester.js';
import { entryPresenceSuggester } from './entry-presence-suggester.js';
import { filePresenceSuggester } from './file-presence-suggester.js';
import { jsonListSuggester } from './json-list-suggester.js';
import { lineCountSuggester } from './line-count-suggester.js';
import { lineGuardSuggester } from './line-guard-suggester.js';
import { linesSuggester } from './lines-suggester.js';
import { recordFieldsSuggester } from './record-fields-suggester.js';
import { removedElementSuggester } from './removed-element-suggester.js';
import { rowsSuggester } from './rows-suggester.js';
import { siblingGuardSuggester } from './sibling-guard-suggester.js';
import { unnamedRecordSuggester } from './unnamed-record-suggester.js';
import { valuesSuggester } from './values-suggester.js';
import { wholeTextSuggester } from './whole-text-suggester.js';

/** In the order that their checks stand in a draft. */
export const suggesters: Suggester[] = [
  filePresenceSuggester,
  linesSuggester,
  lineCountSuggester,
  rowsSuggester,
  wholeTextSuggester,
  decimalTextSuggester,
  recordFieldsSuggester,
  unnamedRecordSuggester,
  addedElementSuggester,
  removedElementSuggester,
  valuesSuggester,
  jsonListSuggester,
  entryPresenceSuggester,
  siblingGuardSuggester,
  lineGuardSuggester,
];
