import type { CheckKind } from '../../src/kernel/index.js';
import { allOf } from './all-of.js';
import { anyOf } from './any-of.js';
import { fileAbsent } from './file-absent.js';
import { fileMode } from './file-mode.js';
import { filePresent } from './file-present.js';
import { fileText } from './file-text.js';
import { folderAbsent } from './folder-absent.js';
import { folderPresent } from './folder-present.js';
import { likeSave } from './like-save.js';
import { lineCount } from './line-count.js';
import { linesAbsent } from './lines-absent.js';
import { linesPresent } from './lines-present.js';
import { matchesDemonstration } from './matches-demonstration.js';
import { memberCount } from './member-count.js';
import { nothingExtra } from './nothing-extra.js';
import { pdfMatches } from './pdf-matches.js';
import { pictureAdjusted } from './picture-adjusted.js';
import { pictureMatches } from './picture-matches.js';
import { plainToSee } from './plain-to-see.js';
import { restUnchanged } from './rest-unchanged/index.js';
import { rowAbsent } from './row-absent.js';
import { rowCount } from './row-count.js';
import { rowPresent } from './row-present.js';
import { settingEquals } from './setting-equals.js';
import { settingsUnchanged } from './settings-unchanged.js';
import { storedValue } from './stored-value.js';
import { sheetCheckKinds } from './sheets/index.js';
import { textContains } from './text-contains.js';
import { textEquals } from './text-equals.js';
import { valueAbsent } from './value-absent.js';
import { valueEquals } from './value-equals.js';
import { valueWithin } from './value-within.js';

export const checkKinds: CheckKind[] = [
  filePresent,
  fileAbsent,
  linesPresent,
  linesAbsent,
  lineCount,
  valueEquals,
  valueAbsent,
  textEquals,
  textContains,
  rowPresent,
  rowAbsent,
  rowCount,
  anyOf,
  allOf,
  likeSave,
  fileText,
  valueWithin,
  memberCount,
  matchesDemonstration,
  folderPresent,
  folderAbsent,
  fileMode,
  pictureMatches,
  pictureAdjusted,
  pdfMatches,
  settingEquals,
  settingsUnchanged,
  ...sheetCheckKinds,
  restUnchanged,
  plainToSee,
  nothingExtra,
  storedValue,
];
