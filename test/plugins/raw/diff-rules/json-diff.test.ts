import { jsonDiff } from '../../../../plugins/raw/diff-rules/json-diff.js';
import { testDiffRule } from '../../../../src/toolkit/testing/diff-rule-tester.js';
import { diffBench, json } from '../../../helpers/drafts.js';

describe('plugins/diff-rules/json-diff', () => {
  testDiffRule(
    jsonDiff,
    {
      ...diffBench,
      reports: {
        members: { ...json({ a: 1, b: 2 }, { a: '1', c: { d: 3 } }), finds: ['changed /a', 'added /c', 'removed /b'] },
        'a member by its field, wherever it now stands': {
          ...json(
            { s: [{ id: 'rain', n: 60 }] },
            {
              s: [
                { id: 'uv', n: 1 },
                { id: 'rain', n: 15 },
              ],
            },
          ),
          finds: ['added /s/[id=uv]', 'changed /s/[id=rain]/n'],
        },
        'a member that nothing names': {
          ...json({ t: ['a', 'c'] }, { t: ['a', 'b', 'c'] }),
          finds: ['added /t/1 by position'],
        },
        order: { ...json({ t: ['a', 'b', 'c'] }, { t: ['b', 'c', 'a'] }), finds: ['moved /t/2 by position'] },
        'a created file by its members': { after: '{"a":{"b":1},"c":null}', finds: ['added /a', 'added /c'] },
        'a key named as a built-in': {
          before: '{"a":1}',
          after: '{"a":1,"__proto__":2,"constructor":3}',
          finds: ['added /__proto__', 'added /constructor'],
        },
      },
      ignores: {
        'the order of keys and the spelling of numbers': { before: '{"a":1,"b":2}', after: '{"b":2.0,"a":1}' },
      },
    },
    it,
  );
});
