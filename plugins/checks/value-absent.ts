// {"kind": "value_absent", "file": "Pictures/poster.svg", "pointer": "/root/children/[name=circle][@id=sun]"}
import type { Check, CheckKind, Pointer } from '../../src/kernel/index.js';
import { resolveInFile, unresolvedVerdict } from '../../src/toolkit/meaning/checks/checked-view.js';
import { pointerCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';

export const valueAbsent: CheckKind<Check & { pointer: Pointer }> = {
  name: 'value_absent',
  fields: (zod) => ({ pointer: zod.string() }),
  problem: pointerCheckProblem,
  explain: ({ file, pointer }) => `${file} has nothing at ${pointer}`,
  async evaluate(check, { attempt }) {
    const found = await resolveInFile(check, attempt);
    const wanted = `nothing at ${check.pointer}`;
    if (found.status === 'found') return failed(`wanted ${wanted} in ${check.file}, found ${preview(found.value)}`);
    return found.status === 'absent' ? passed(found.reason) : unresolvedVerdict(wanted, found);
  },
};
