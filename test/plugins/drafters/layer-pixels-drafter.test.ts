import fs from 'node:fs';
import path from 'node:path';
import { layerPixelsDrafter } from '../../../plugins/drafters/layer-pixels-drafter.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { testDrafter } from '../../../src/testers.js';

const file = 'Pictures/poster.xcf';
const state = (name: string) =>
  fs.readFileSync(path.join(PACKAGE_ROOT, 'apps-profiles/gimp/cases/gimp-layer-opacity', name, file));

describe("a layer's pixels", () => {
  testDrafter(
    layerPixelsDrafter,
    {
      drafts: {
        'an inverted layer': {
          file,
          before: state('end'),
          after: state('wrong-painted'),
          checks: [{ kind: 'picture_matches', width: 160, height: 107 }],
          wrong: [state('right-selection-left')],
        },
      },
      leaves: { 'a hidden layer': { file, before: state('seed'), after: state('end') } },
    },
    it,
  );
});
