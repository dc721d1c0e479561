// old-notes.txt is deleted: it must not be there.
import type { Drafter } from '../../src/kernel/index.js';
import { fileCheck } from '../../src/toolkit/drafting/drafting.js';

export const deletedFileDrafter: Drafter = {
  name: 'deleted-file',
  draftFile: (file, { demonstration }) =>
    demonstration.digest(file) === undefined
      ? {
          checks: [fileCheck('file_absent', 'delete', file)],
          changes: [{ file, what: 'the file was deleted', before: null, after: null }],
        }
      : undefined,
};
