// The setting is right, and its line ends in LF in a file of CRLF.
import type { Mutator } from '../../src/kernel/index.js';
import { valueAt } from '../../src/toolkit/tree/mutation/index.js';

export const mixedLineEndsMutator: Mutator = {
  name: 'mixed-line-ends',
  title: 'Two kinds of line end in one file',
  expect: 'reject',
  *mutate({ edited, end, bytes, reading }) {
    const used = valueAt(end, ['line_end']);
    const text = bytes?.toString('latin1') ?? '';
    if (!edited || used === undefined || text.includes('\0') || !/\n[^]*\n/.test(text)) return;
    const mixed = used === '\n' ? text.replace('\n', '\r\n') : text.replace('\r\n', '\n');
    const what = 'its first line ends unlike the others';
    yield { what, patches: [], bytes: Buffer.from(mixed, 'latin1'), evident: reading.asksFor('line end') };
  },
};
