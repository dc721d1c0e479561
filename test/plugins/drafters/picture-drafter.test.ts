import { pictureDrafter } from '../../../plugins/drafters/picture-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { barn, jpegOf, marked, pngOf, toned, type Paint } from '../../helpers/pictures.js';

const file = 'Pictures/barn.png';
const flipped: Paint = (x, y) => barn(96 - x, y);
const by = (amount: number) => toned(barn, (value) => value + amount);
const seed = { [file]: pngOf(barn) };
const exported = (bytes: Buffer) => ({ ...seed, 'Pictures/out.jpg': bytes });

describe('pictures', () => {
  testDrafter(
    pictureDrafter,
    {
      drafts: {
        'a flip, in other bytes': {
          file,
          prompt: 'Mirror the picture.',
          before: pngOf(barn),
          after: pngOf(flipped),
          checks: [{ kind: 'picture_matches', width: 96, height: 64 }],
          right: [pngOf(flipped, 96, 64, 1), Buffer.concat([pngOf(flipped), Buffer.from('more')])],
          wrong: [pngOf(marked(flipped)), jpegOf(flipped), pngOf(flipped, 95), pngOf(flipped).subarray(0, 400)],
        },
        'an open amount, by its direction': {
          file,
          prompt: 'Make it darker.',
          before: pngOf(barn),
          after: pngOf(by(-30)),
          checks: [{ kind: 'picture_adjusted', tones: { brightness: 'less' } }],
          right: [pngOf(by(-12)), pngOf(toned(barn, (value) => value * 0.6))],
          wrong: [by(30), by(-1), by(-250), marked(by(-30)), toned(flipped, (value) => value - 30)].map((one) =>
            pngOf(one),
          ),
        },
        'a stated amount as faint as compression': {
          file,
          prompt: 'Lower the brightness by 4.',
          before: pngOf(barn),
          after: pngOf(by(-4)),
          checks: [{ kind: 'picture_matches', from: file }],
          wrong: [pngOf(by(-1)), pngOf(by(-10))],
        },
        'an adjustment beside another edit, exactly': {
          file,
          prompt: 'Make it darker and draw a black square beside the sun.',
          before: pngOf(barn),
          after: pngOf(marked(by(-30))),
          checks: [{ kind: 'picture_matches' }],
          notes: ['exact_picture'],
          wrong: [pngOf(by(-30))],
        },
        'a scaled export, whose other side may be rounded': {
          prompt: 'Export it 80 pixels wide as out.jpg.',
          before: seed,
          after: exported(jpegOf(barn, 90, 80, 53)),
          checks: [{ kind: 'picture_matches', width: 80 }],
          right: [exported(jpegOf(barn, 70, 80, 53))],
          wrong: [exported(jpegOf(barn, 90, 81, 53)), exported(jpegOf(flipped, 90, 80, 53))],
        },
      },
      leaves: {
        'a copy under another name': { before: seed, after: { ...seed, 'Pictures/copy.png': pngOf(barn) } },
        'a text': { before: 'a\n', after: 'b\n' },
      },
    },
    it,
  );
});
