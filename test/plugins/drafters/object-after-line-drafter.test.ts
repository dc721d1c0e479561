import { objectAfterLineDrafter } from '../../../plugins/drafters/object-after-line-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { prose } from './documents.js';

const PICTURE = '<image dataid="map" props="width:1in; height:1in"/>';
const [file, before] = ['Documents/a.abw', prose('Come by train.', 'Or walk.')];
const [alone, atTheEnd] = [prose('Come by train.', PICTURE, 'Or walk.'), prose(`Come by train.${PICTURE}`, 'Or walk.')];
const prompt = 'Insert the map after the line "Come by train."';
const wrong = [
  prose(PICTURE, 'Come by train.', 'Or walk.'),
  prose(`${PICTURE}Come by train.`, 'Or walk.'),
  prose('Come by train.', 'Or walk.', PICTURE),
  prose(`Come by train.${PICTURE}`, PICTURE, 'Or walk.'),
  prose(`Come by train.${PICTURE}${PICTURE}`, 'Or walk.'),
];

describe('plugins/drafters/object-after-line-drafter', () => {
  testDrafter(
    objectAfterLineDrafter,
    {
      drafts: {
        'a picture in a paragraph of its own': { file, before, after: alone, prompt, right: [atTheEnd], wrong },
        'a picture at the end of the line': { file, before, after: atTheEnd, prompt, right: [alone], wrong },
      },
      leaves: {
        'a picture that is to have its own line': { file, before, after: alone, prompt: `${prompt}, on a new line.` },
        'new text': { file, before, after: prose('Come by train.', 'Or cycle.', 'Or walk.'), prompt },
      },
    },
    it,
  );
});
