import { unaskedExtraMutator } from '../../../plugins/mutators/unasked-extra-mutator.js';
import { testMutator } from '../../../src/testers.js';

const line = (text: string) => `<text:p xmlns:xlink="x">${text}</text:p>`;

describe('plugins/mutators/unasked-extra-mutator', () => {
  testMutator(
    unaskedExtraMutator,
    {
      makes: {
        'a link on new text': {
          before: line('Friday'),
          after: line('Monday'),
          prompt: 'Change it to "Monday".',
          mutants: [line('<text:a xlink:type="simple" xlink:href="https://example.com/">Monday</text:a>')],
          evident: true,
        },
        'a script in a drawing': {
          before: '<svg/>',
          after: '<svg><g/></svg>',
          mutants: ['<svg><g/><script>document.title = "x"</script></svg>'],
          evident: true,
        },
      },
      leaves: {
        'a prompt that asks for a link': {
          before: line('Friday'),
          after: line('Monday'),
          prompt: 'Add the link "Monday".',
        },
      },
    },
    it,
  );
});
