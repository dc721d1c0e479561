// A list is saved with CRLF, where the demonstration has LF.
import type { Mutator } from '../../src/kernel/index.js';
import { setTo, valueAt } from '../../src/toolkit/tree/mutation/index.js';

export const lineEndsMutator: Mutator = {
  name: 'line-ends',
  title: 'Other line ends',
  expect: 'accept',
  *mutate({ end, edits, reading }) {
    const used = valueAt(end, ['line_end']);
    if (used === undefined || edits.length === 0 || reading.asksFor('line end')) return;
    const [other, name] = used === '\n' ? ['\r\n', 'CRLF'] : ['\n', 'LF'];
    yield { what: `its lines end in ${name}`, patches: [setTo({ path: ['line_end'] }, other)], evident: true };
  },
};
