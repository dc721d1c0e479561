// <layer selected="true"> says how the document was shown.
import type { Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { WHY } from './shared/reasons.js';
import { namesShowing, USUAL_VIEW_STATE } from '../../src/toolkit/tree/naming/view-state-words.js';

export const viewStateFieldsInference: Inference = {
  name: 'view-state-fields',
  infer: (samples) => [
    ...(samples.rules.some(({ rule, at }) => rule === 'derived' && at === '*')
      ? []
      : [{ rule: 'derived' as const, at: '*', fields: USUAL_VIEW_STATE.fields, ...WHY }]),
    ...byFields(
      samples,
      (field) => namesShowing(field) && !USUAL_VIEW_STATE.fields.includes(field),
      (at, fields) => ({ rule: 'derived', at, fields, ...WHY }),
    ),
  ],
};
