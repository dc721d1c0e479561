import type { Drafter } from '../../src/kernel/index.js';
import { addedMemberDrafter } from './added-member-drafter.js';
import { broughtAlongDrafter } from './brought-along-drafter.js';
import { changedValueDrafter } from './changed-value-drafter.js';
import { createdBinaryDrafter } from './created-binary-drafter.js';
import { createdTextDrafter } from './created-text-drafter.js';
import { declaredNoiseDrafter } from './declared-noise-drafter.js';
import { deletedFileDrafter } from './deleted-file-drafter.js';
import { editedMemberDrafter } from './edited-member-drafter.js';
import { eitherCopyDrafter } from './either-copy-drafter.js';
import { embeddedObjectDrafter } from './embedded-object-drafter.js';
import { fileConventionDrafter } from './file-convention-drafter.js';
import { generatedValueDrafter } from './generated-value-drafter.js';
import { innerChangeDrafter } from './inner-change-drafter.js';
import { layerPixelsDrafter } from './layer-pixels-drafter.js';
import { lookByStyleDrafter } from './look-by-style-drafter.js';
import { objectAfterLineDrafter } from './object-after-line-drafter.js';
import { looseBoxDrafter } from './loose-box-drafter.js';
import { nothingExtraDrafter } from './nothing-extra-drafter.js';
import { pdfDrafter } from './pdf-drafter.js';
import { pictureDrafter } from './picture-drafter.js';
import { plainToSeeDrafter } from './plain-to-see-drafter.js';
import { removedMemberDrafter } from './removed-member-drafter.js';
import { renamedReferenceDrafter } from './renamed-reference-drafter.js';
import { reorderedMembersDrafter } from './reordered-members-drafter.js';
import { retypedTextDrafter } from './retyped-text-drafter.js';
import { settingsDrafter } from './settings-drafter.js';
import { storedValueDrafter } from './stored-value/index.js';
import { unaskedSpacingDrafter } from './unasked-spacing-drafter.js';
import { uniqueColumnDrafter } from './unique-column-drafter.js';
import { unspokenChangeDrafter } from './unspoken-change-drafter.js';
import { viewSettingDrafter } from './view-setting-drafter.js';
import { wholeElementDrafter } from './whole-element/index.js';
import { workbookDrafter } from './workbook-drafter.js';

/** In the order they are asked: the particular before the general. */
export const drafters: Drafter[] = [
  // Whole files
  settingsDrafter,
  deletedFileDrafter,
  pictureDrafter,
  pdfDrafter,
  createdBinaryDrafter,
  createdTextDrafter,
  // What is allowed but not required
  renamedReferenceDrafter,
  declaredNoiseDrafter,
  viewSettingDrafter,
  generatedValueDrafter,
  unspokenChangeDrafter,
  broughtAlongDrafter,
  unaskedSpacingDrafter,
  // Groups of differences
  fileConventionDrafter,
  storedValueDrafter,
  plainToSeeDrafter,
  workbookDrafter,
  nothingExtraDrafter,
  layerPixelsDrafter,
  uniqueColumnDrafter,
  embeddedObjectDrafter,
  objectAfterLineDrafter,
  lookByStyleDrafter,
  looseBoxDrafter,
  retypedTextDrafter,
  // The pieces that remain
  changedValueDrafter,
  addedMemberDrafter,
  eitherCopyDrafter,
  removedMemberDrafter,
  reorderedMembersDrafter,
  innerChangeDrafter,
  editedMemberDrafter,
  wholeElementDrafter,
];
