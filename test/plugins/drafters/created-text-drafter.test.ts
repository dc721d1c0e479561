import { createdTextDrafter } from '../../../plugins/drafters/created-text-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { lines } from './documents.js';

describe('plugins/drafters/created-text-drafter', () => {
  testDrafter(
    createdTextDrafter,
    {
      drafts: {
        'a short note': {
          before: {},
          after: lines('eggs', 'milk'),
          checks: [{ kind: 'file_text', equals: 'eggs\nmilk' }],
          right: ['eggs\r\nmilk'],
          wrong: [lines('milk', 'eggs')],
        },
      },
      leaves: {
        'lines in any order': { before: {}, after: lines('eggs', 'milk'), prompt: 'List eggs and milk, in any order.' },
        'an edited text': { before: 'eggs', after: 'milk' },
      },
    },
    it,
  );
});
