// What can keep a member of a drawing from being seen.
import type { ContentRule } from '../../src/kernel/index.js';
import { SYMBOL_FONTS } from '../shared/symbol-fonts.js';
import { MEMBERS, SHAPES } from './tags.js';

const PAINTED = SHAPES.filter((tag) => tag !== 'image');
const FADES = ['opacity', 'hidden'];

export const VISIBILITY: ContentRule[] = [
  {
    rule: 'visibility',
    at: '/drawing',
    page: ['width', 'height'],
    ground: 'background',
    hiding: ['hidden'],
    ranges: { opacity: [0.25, 100] },
  },
  { rule: 'visibility', at: 'drawing/page', paper: ['x', 'y', 'width', 'height'] },
  {
    rule: 'visibility',
    at: MEMBERS,
    hiding: ['hidden', 'clip', 'mask', 'filter', 'blend', 'fill_pattern', 'stroke_pattern'],
    ranges: { opacity: [0.25, 100] },
    fades: FADES,
  },
  {
    rule: 'visibility',
    at: [...SHAPES, 'text'],
    ink: ['fill', 'stroke'],
    thinnest: 0.0002,
    ranges: { 'stroke_width/page': [0, 0.06] },
  },
  { rule: 'visibility', at: SHAPES, solid: true, outline: 'd', ranges: { 'width+height/page': [0.005, 100] } },
  { rule: 'visibility', at: 'ellipse', outline: 'ellipse' },
  { rule: 'visibility', at: PAINTED, ground: 'fill', opacity: ['fill_opacity'] },
  {
    rule: 'visibility',
    at: ['image', ...PAINTED.map((tag) => `${tag}[@stroke=none]`)],
    ranges: { 'width/page': [0.0003, 100], 'height/page': [0.0003, 100] },
  },
  {
    rule: 'derived',
    at: 'text',
    fields: ['crowding', 'scatter', 'fullness', 'letters_turned'],
    reason: 'it follows from the spacing and the frame',
  },
  {
    rule: 'visibility',
    at: 'text',
    lettering: 'box',
    parts: 'spans',
    hiding: ['line_through', 'mirrored', 'letters_turned'],
    ranges: {
      font_size: [4, 96],
      fill_opacity: [0.25, 100],
      part_opacity: [0.4, 100],
      crowding: [0, 0.2],
      scatter: [0, 4],
      fullness: [0, 1.7],
      line_spacing: [0.6, 6],
      stretch: [0.6, 1.8],
      skew: [-45, 45],
      rotation: [-100, 100],
      // The outline eats into the letters.
      'stroke_width/height': [0, 0.13],
    },
  },
  { rule: 'visibility', at: 'text[@stroke_behind]', ranges: { 'stroke_width/height': [0, 0.45] } },
  { rule: 'visibility', at: SYMBOL_FONTS.map((font) => `text[@font=${font}]`), hiding: ['font'] },
];
