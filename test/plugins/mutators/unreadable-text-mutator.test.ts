import { unreadableTextMutator } from '../../../plugins/mutators/unreadable-text-mutator.js';
import { testMutator } from '../../../src/testers.js';

const word = (text: string, look = '') => `<w:p><w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const label = (text: string, style = '') => `<svg><text${style && ` style="${style}"`}>${text}</text></svg>`;

describe('plugins/mutators/unreadable-text-mutator', () => {
  testMutator(
    unreadableTextMutator,
    {
      makes: {
        'a run of Word': {
          before: word('Friday'),
          after: word('Monday'),
          prompt: 'Change it to "Monday".',
          mutants: ['<w:sz w:val="2"/>', '<w:strike/>', '<w:vanish/>'].map((look) => word('Monday', look)),
          more: true,
          evident: true,
        },
        'a label, but not as the prompt asks for it': {
          before: label('Hall'),
          after: label('Store'),
          prompt: 'Change it to "Store", and hide it.',
          mutants: [label('Store', 'font-size:0.01px'), label('Store', 'letter-spacing:-0.5em')],
          evident: true,
        },
      },
      leaves: {
        'a format that has no looks': {
          before: '<a><text>Hall</text></a>',
          after: '<a><text>Store</text></a>',
          prompt: 'Change it to "Store".',
        },
      },
    },
    it,
  );
});
