// <gnm:Selections CursorCol="3" CursorRow="2"/> follows the cursor.
import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { namesViewState } from '../../../src/toolkit/tree/naming/index.js';

export const viewStateNoise: NoiseClassifier = {
  name: 'view-state',
  note: 'view_state',
  reason: 'it records how the document was shown or saved',
  matches: ({ trail, attribute }) =>
    (attribute !== undefined && namesViewState(attribute)) || trail.some(({ name }) => namesViewState(name)),
};
