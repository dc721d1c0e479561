import { pastedValueMutator } from '../../../plugins/mutators/pasted-value-mutator.js';
import { testMutator } from '../../../src/testers.js';

describe('plugins/mutators/pasted-value-mutator', () => {
  testMutator(
    pastedValueMutator,
    {
      makes: {
        'the result alone, in either kind of sheet': {
          before: '<a n="1"><c><f>A1+1</f><v>3</v></c><d table:formula="of:=2" office:value="2"/></a>',
          after: '<a n="2"><c><f>A1+1</f><v>3</v></c><d table:formula="of:=2" office:value="2"/></a>',
          mutants: [
            '<a n="2"><c><v>3</v></c><d table:formula="of:=2" office:value="2"/></a>',
            '<a n="2"><c><f>A1+1</f><v>3</v></c><d office:value="2"/></a>',
          ],
        },
      },
      leaves: {
        'a sheet of values': { before: '<c><v>3</v></c>', after: '<c><v>4</v></c>' },
      },
    },
    it,
  );
});
