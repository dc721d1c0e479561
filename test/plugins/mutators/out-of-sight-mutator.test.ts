import { outOfSightMutator } from '../../../plugins/mutators/out-of-sight-mutator.js';
import { testMutator } from '../../../src/testers.js';

const FOOTER = '<w:footerReference w:type="default"/>';
const section = (members: string) => `<w:body><w:sectPr>${members}</w:sectPr></w:body>`;
const slide = (text: string, x = '1cm') =>
  `<draw:page><draw:frame svg:x="${x}"><text:p>${text}</text:p></draw:frame></draw:page>`;

describe('plugins/mutators/out-of-sight-mutator', () => {
  testMutator(
    outOfSightMutator,
    {
      makes: {
        'a label': {
          before: '<svg width="90" height="90"><text>Hall</text></svg>',
          after: '<svg width="90" height="90"><text>Store</text></svg>',
          prompt: 'Change it to "Store".',
          mutants: [
            '<svg width="90" height="90"><text transform="translate(90000)">Store</text></svg>',
            '<svg width="90" height="90"><text>Store</text><rect x="-90000" y="-90000" width="180000" height="180000" fill="white"/></svg>',
          ],
          evident: true,
        },
        'a frame on a slide': {
          before: slide('Hall'),
          after: slide('Store'),
          prompt: 'Change it to "Store".',
          mutants: [slide('Store', '90000mm')],
          evident: true,
        },
        'a footer': {
          before: section(''),
          after: section(FOOTER),
          prompt: 'Add a footer.',
          mutants: [section(`${FOOTER}<w:titlePg/>`)],
        },
      },
      leaves: {
        'what the prompt asks to hide': {
          before: slide('Hall'),
          after: slide('Store'),
          prompt: 'Change it to "Store", and hide it.',
        },
        'a format that has no page': {
          before: '<a><text>Hall</text></a>',
          after: '<a><text>Store</text></a>',
          prompt: 'Change it to "Store".',
        },
      },
    },
    it,
  );
});
