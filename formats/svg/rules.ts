import type { ContentRule } from '../../src/kernel/index.js';
import { TOLERANCE } from './shapes.js';
import { DRAWN, MEMBERS } from './tags.js';
import { VISIBILITY } from './visibility.js';

const BOX = ['x', 'y', 'width', 'height'];
const COLOUR_WORDS = ['colour', 'color', 'fill', 'filled', 'gradient'];
const OUTLINE_WORDS = ['stroke', 'outline', 'outlined', 'border'];
/** A copy has its original's size and look. */
const COPY_WORDS = ['duplicate', 'copy', 'clone'];

function open(fields: string[], what: string, words?: string[]): ContentRule {
  return {
    rule: 'open',
    at: DRAWN,
    fields,
    ...(words && { words }),
    reason: `the author chooses a new member's ${what}`,
  };
}

export const SVG_RULES: ContentRule[] = [
  { rule: 'derived', at: MEMBERS, fields: ['id'], reason: 'the editor gives out ids' },
  { rule: 'derived', at: ['text', 'group', 'clone'], fields: BOX, reason: 'the box follows from what it holds' },
  { rule: 'identify', at: MEMBERS, by: ['id'], reason: 'a member keeps its id through every save' },
  ...MEMBERS.flatMap((tag): ContentRule[] => {
    const naming = { rule: 'identify', at: `${tag}[@label]`, label: `${tag} "{label}"` } as const;
    return [
      { ...naming, by: ['label'], reason: 'its user knows it by its label' },
      { ...naming, by: ['id'], reason: 'it keeps its id when it gets another label' },
    ];
  }),
  { rule: 'unordered', at: ['guide', 'grid'], reason: 'guides are not drawn' },
  {
    rule: 'numeric',
    at: '*',
    fields: [
      ...[...BOX, 'd', 'centre_*', '*radius', 'slant', 'anchor_*', 'frame', 'shifts', 'along', '*_spacing', 'stretch'],
      ...['stroke_width', 'stroke_dash*', '*_handles', '*_pattern', 'clip', 'mask', 'filter', 'marker_*'],
    ],
    tolerance: TOLERANCE,
    reason: 'lengths drift on each save',
  },
  { rule: 'numeric', at: '*', fields: ['*opacity'], tolerance: 0.005, reason: '50% is saved as 0.5 or as 128/255' },
  {
    rule: 'numeric',
    at: '*',
    fields: ['rotation', 'skew', 'font_size'],
    tolerance: 0.05,
    reason: 'it is worked out from a rounded transform',
  },
  { rule: 'box', at: DRAWN, x: 'x', y: 'y', width: 'width', height: 'height', reason: 'its place on the page' },
  { rule: 'appearance', at: 'text', fields: ['font*', 'bold', 'italic', '*_spacing'] },
  ...VISIBILITY,
  { rule: 'unit', at: 'text', fields: ['font_size'], units: { pt: 1, px: 0.75 }, reason: 'font sizes are in points' },
  { rule: 'unit', at: '*', fields: ['*opacity'], units: { '%': 0.01 }, reason: 'an opacity runs from 0 to 1' },
  open(['x', 'y', 'centre_*', 'anchor_*'], 'place', ['offset']),
  open(['width', 'height', 'radius', 'frame', 'd', 'slant', 'stretch', 'shifts'], 'size and outline', COPY_WORDS),
  open(['proportions'], 'proportions', ['circle', 'circles', 'square', 'squares']),
  open(['corner_radius', 'corners'], 'corners', ['rounded', ...COPY_WORDS]),
  open(['rotation', 'skew', 'mirrored'], 'angle', ['rotate', 'rotated', 'flip', 'flipped', 'mirror', 'mirrored']),
  open(['name', 'label'], 'name'),
  open(['font', 'font_*', '*_spacing', 'spans'], 'font', COPY_WORDS),
  open(['bold'], 'font', ['bold']),
  open(['italic'], 'font', ['italic', 'italics']),
  open(['align'], 'alignment', ['left-aligned', 'right-aligned', 'centre-aligned', 'center-aligned', 'justified']),
  open(['fill_*', 'stroke_*', 'opacity'], 'style', COPY_WORDS),
  open(['fill', 'fill_stops'], 'colour', [...COLOUR_WORDS, ...COPY_WORDS]),
  open(['stroke', 'stroke_stops'], 'outline', [...OUTLINE_WORDS, ...COPY_WORDS]),
  open(['stroke_dashes'], 'dashes', ['dashed', 'dotted']),
  {
    rule: 'open',
    at: 'path[@fill=none]',
    fields: ['stroke'],
    words: [...COLOUR_WORDS, ...OUTLINE_WORDS, ...COPY_WORDS],
    reason: "the author chooses a new line's colour",
  },
  { rule: 'open', at: ['layer', 'page', 'guide'], fields: ['label', 'name'], reason: 'the author chooses its name' },
];
