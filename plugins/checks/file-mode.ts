// {"kind": "file_mode", "file": "bin/backup.sh", "mode": "rwxr-?r-?"}
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { fitsMode, sayMode } from '../../src/toolkit/modes.js';

export interface FileMode extends Check {
  mode: string;
}

export const fileMode: CheckKind<FileMode> = {
  name: 'file_mode',
  fields: (zod) => ({ mode: zod.string() }),
  problem: ({ mode }) =>
    /^(?:[r?-][w?-][x?-]){3}$/.test(mode)
      ? undefined
      : 'its mode should be nine letters such as rw-r--r--, with ? for either',
  explain: ({ file, mode }) => `${file} has the permissions ${mode}`,
  evaluate({ file, mode: wanted }, { attempt }) {
    const status = attempt.status?.(file);
    if (!status && attempt.digest(file) === undefined) return Promise.resolve(failed(`${file} does not exist`));
    if (status?.mode === undefined) return Promise.resolve(undecided(`the permissions of ${file} are not known`));
    const reason = `${file} has the permissions ${sayMode(status.mode)}`;
    return Promise.resolve(fitsMode(wanted, status.mode) ? passed(reason) : failed(`${reason}, not ${wanted}`));
  },
};
