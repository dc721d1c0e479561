import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { svgDecoder } from '../../../formats/svg/decoder.js';
import type { Element } from '../../../src/kernel/index.js';
import { decodeInBoth, differences, DRAWINGS } from '../drawings.js';

/** Inkscape's actions, and the differences that they must make. */
const EDITS: Record<string, string[]> = {
  'select-clear': [],
  'vacuum-defs': [],
  'select-all:groups;transform-translate:13.37,7;transform-translate:-13.37,-7': [],
  'select-all:no-groups;object-flip-horizontal;object-flip-horizontal': [],
  'select-by-id:sun,cloud;selection-group;selection-ungroup': [],
  'select-by-id:hull,sun,headline;transform-translate:40,0': [
    'ellipse x',
    'ellipse centre_x',
    'path x',
    'text anchor_x',
  ],
  'select-by-id:fleet;selection-hide': ['group hidden'],
  'select-by-id:sun;duplicate': ['added ellipse'],
  'select-by-id:sun;selection-top': ['order'],
  'select-by-id:course;object-set-property:stroke,red': ['path stroke'],
};

describe('the SVG content view of what Inkscape saves', () => {
  let trees: Element[];
  before(async () => {
    const home = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-inkscape-'));
    try {
      fs.copyFileSync(path.join(DRAWINGS, 'poster.svg'), path.join(home, 'poster.svg'));
      const saves = Object.keys(EDITS).map((_, index) => `${index}.svg`);
      const input = Object.keys(EDITS)
        .map((edit, index) => `file-open:poster.svg;${edit};export-filename:${saves[index]};export-do;file-close\n`)
        .join('');
      execFileSync('inkscape', ['--shell'], { input, cwd: home, env: { ...process.env, HOME: home }, stdio: 'pipe' });
      trees = await decodeInBoth(['poster.svg', ...saves].map((name) => fs.readFileSync(path.join(home, name))));
    } finally {
      fs.rmSync(home, { recursive: true });
    }
  });

  Object.entries(EDITS).forEach(([edit, expected], index) => {
    it(`after ${edit}`, () => expect(differences(svgDecoder, trees[0]!, trees[index + 1]!)).to.have.members(expected));
  });
});
