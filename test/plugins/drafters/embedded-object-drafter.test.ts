import { embeddedObjectDrafter } from '../../../plugins/drafters/embedded-object-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { prose } from './documents.js';

const PICTURE = '<image dataid="map" props="width:1in; height:1in"/>';

describe('plugins/drafters/embedded-object-drafter', () => {
  testDrafter(
    embeddedObjectDrafter,
    {
      drafts: {
        'a picture anywhere in its section': {
          file: 'Documents/a.abw',
          before: prose('Come by train.', 'Or walk.'),
          after: prose(`Come by train.${PICTURE}`, 'Or walk.'),
          prompt: 'Insert the map anywhere.',
          right: [prose('Come by train.', `Or walk.${PICTURE}`), prose('Come by train.', PICTURE, 'Or walk.')],
          wrong: [prose(`Come by train.${PICTURE}`, `Or walk.${PICTURE}`)],
        },
      },
      leaves: {
        'a picture whose place is given': {
          file: 'Documents/a.abw',
          before: prose('Come by train.', 'Or walk.'),
          after: prose(`Come by train.${PICTURE}`, 'Or walk.'),
          prompt: 'Insert the map at the end of the first paragraph.',
        },
      },
    },
    it,
  );
});
