import { derivedValueMutator } from '../../../plugins/mutators/derived-value-mutator.js';
import { testMutator } from '../../../src/testers.js';

const reading = (pointer: string, value: string) => [{ kind: 'value_equals', pointer, value }];

describe('plugins/mutators/derived-value-mutator', () => {
  testMutator(
    derivedValueMutator,
    {
      makes: {
        'another value where a check reads': {
          before: '<a sum="3" n="1"/>',
          after: '<a sum="4" n="2"/>',
          checks: reading('/root/attributes/sum', '4'),
          mutants: ['<a sum="5" n="2"/>'],
        },
        'an id alone, then with its references': {
          before: '<a><b task-id="3"/></a>',
          after: '<a id="4"><b task-id="4"/></a>',
          checks: reading('/root/attributes/id', '4'),
          mutants: ['<a id="70004"><b task-id="4"/></a>', '<a id="70004"><b task-id="70004"/></a>'],
        },
      },
      leaves: {
        'a value that the prompt states': {
          before: '<a sum="3"/>',
          after: '<a sum="4"/>',
          checks: reading('/root/attributes/sum', '4'),
          prompt: 'Make the sum 4.',
        },
      },
    },
    it,
  );
});
