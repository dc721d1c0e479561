// <PAGEOBJECT ItemID="417311024"/> gets another ItemID on each save, and <w:p w:rsidR="00A1"/> one for each session.
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { isGeneratedId, isRevisionId } from '../../../src/toolkit/tree/naming/index.js';

export const renumberedIdNoise: NoiseClassifier = {
  name: 'renumbered-id',
  note: 'renumbered',
  reason: 'the application hands out these ids as it saves',
  matches: ({ attribute, before, after }) =>
    attribute !== undefined &&
    isGeneratedId(attribute) &&
    (isRevisionId(attribute) || (before !== undefined && after !== undefined)),
};
