// The letter is right, and the address list in the same folder is gone.
import type { Mutator } from '../../src/kernel/index.js';

export const documentDeletedMutator: Mutator = {
  name: 'document-deleted',
  title: 'The right edit, and another document deleted',
  expect: 'reject',
  *mutate({ edited }) {
    if (!edited) yield { what: 'the file was deleted', from: 'nothing', patches: [] };
  },
};
