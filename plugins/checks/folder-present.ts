// {"kind": "folder_present", "file": "Documents/Receipts"}
import type { CheckKind } from '../../src/kernel/index.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';

export const folderPresent: CheckKind = {
  name: 'folder_present',
  fields: () => ({}),
  explain: ({ file }) => `the folder ${file} exists`,
  evaluate({ file }, { attempt }) {
    const status = attempt.status?.(file);
    if (status?.isFolder) return Promise.resolve(passed(`the folder ${file} exists`));
    return Promise.resolve(failed(`wanted the folder ${file}, but ${status ? 'it is a file' : 'it does not exist'}`));
  },
};
