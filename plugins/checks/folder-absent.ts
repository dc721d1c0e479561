// {"kind": "folder_absent", "file": "Documents/Untitled Folder"}
import type { CheckKind } from '../../src/kernel/index.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';

export const folderAbsent: CheckKind = {
  name: 'folder_absent',
  fields: () => ({}),
  explain: ({ file }) => `there is no folder ${file}`,
  evaluate({ file }, { attempt }) {
    if (!attempt.status) return Promise.resolve(undecided('this home does not list its folders'));
    const isThere = attempt.status(file)?.isFolder;
    return Promise.resolve(
      isThere ? failed(`the folder ${file} is still there`) : passed(`there is no folder ${file}`),
    );
  },
};
