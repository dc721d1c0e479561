import { looseBoxDrafter } from '../../../plugins/drafters/loose-box-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const drawing = (x: number, y: number, size = 20): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" viewBox="0 0 200 100"><rect id="box" x="${x}" y="${y}" width="${size}" height="${size}" fill="#f00"/></svg>`;
const moved = { file: 'Pictures/a.svg', before: drawing(10, 40), after: drawing(150, 40) };

describe('plugins/drafters/loose-box-drafter', () => {
  testDrafter(
    looseBoxDrafter,
    {
      drafts: {
        'a side of the page': {
          ...moved,
          prompt: 'Move the box over to the right side.',
          right: [drawing(180, 40), drawing(110, 5)],
          wrong: [drawing(40, 40), drawing(210, 40), drawing(150, 40, 30), drawing(150, 120)],
        },
        'a corner, in French': {
          ...moved,
          after: drawing(170, 5),
          prompt: 'Déplace le carré dans le coin supérieur droit.',
          right: [drawing(180, 0), drawing(140, 15)],
          wrong: [drawing(170, 40), drawing(105, 5)],
        },
        'a direction': {
          ...moved,
          after: drawing(10, 20),
          prompt: 'Nudge the box up a bit.',
          right: [drawing(12, 30), drawing(10, 5)],
          wrong: [drawing(10, 39), drawing(10, 60), drawing(100, 20)],
        },
        'a larger box': {
          ...moved,
          after: drawing(10, 40, 40),
          prompt: 'Make the box bigger.',
          right: [drawing(5, 35, 30), drawing(10, 40, 55)],
          wrong: [drawing(10, 40, 21), drawing(10, 40, 10), drawing(100, 40, 40)],
        },
      },
      leaves: {
        'a distance': { ...moved, prompt: 'Move the box 140 px to the right.' },
        'a coordinate': { ...moved, prompt: 'Move the box to the right, to x 150.' },
        'an alignment': { ...moved, prompt: 'Align the box on the right.' },
        'another side than the prompt names': { ...moved, prompt: 'Move the box on the left.' },
        'a larger box that is lined up': {
          ...moved,
          after: drawing(0, 40, 40),
          prompt: 'Make the box bigger, and align it with the edge.',
        },
        'a factor': { ...moved, after: drawing(10, 40, 40), prompt: 'Make the box bigger, twice the size.' },
      },
    },
    it,
  );
});
