// What can keep a part of a text or a slide from being seen.
import type { ContentRule, TextFrame } from '../../../src/kernel/index.js';
import { SYMBOL_FONTS } from '../symbol-fonts.js';

const DRAWN = ['shape', 'image', 'chart', 'object'];
const FIXED_LINES = 'paragraph[@line_spacing=*pt][!@line_spacing=at least*]';
const FRAME: TextFrame = {
  size: 'font_size',
  point: 2.54 / 72,
  insets: ['inset_left', 'inset_top', 'inset_right', 'inset_bottom'],
};

function onSlide(...tags: string[]): string[] {
  return ['slide', 'slide/group', 'slide/group/group'].flatMap((holder) => tags.map((tag) => `${holder}/${tag}`));
}

const TEXT: ContentRule[] = [
  {
    rule: 'visibility',
    at: ['run', 'field'],
    hiding: ['hidden', 'strike', 'change', 'shift', 'colour=gradient', 'colour=picture', 'colour=pattern'],
    ranges: {
      font_size: [6, 60],
      opacity: [0.4, 100],
      letter_spacing: [-6, 20],
      'letter_spacing/font_size': [-0.15, 2],
      letter_width: [50, 300],
    },
    ink: ['colour'],
    ground: 'highlight',
    fades: ['opacity'],
  },
  { rule: 'visibility', at: SYMBOL_FONTS.map((font) => `run[@font=${font}]`), hiding: ['font'] },
  {
    rule: 'visibility',
    at: 'paragraph',
    hiding: ['mark_change', 'frame'],
    ranges: {
      indent_left: [-2, 14],
      indent_right: [-2, 14],
      indent_first: [-5, 14],
      'indent_left+indent_right': [-4, 14],
      'indent_left+indent_first': [-2.5, 15],
      line_spacing: [0.6, 6],
      space_before: [-1, 400],
      space_after: [-1, 400],
    },
  },
  // A line of a fixed height cuts off what doesn't fit. A picture's height is in centimetres, of 28 points each.
  {
    rule: 'visibility',
    at: [`${FIXED_LINES}/run`, `${FIXED_LINES}/field`],
    ranges: { 'line_spacing/font_size': [0.6, 20] },
  },
  { rule: 'visibility', at: `${FIXED_LINES}/image[!@wrap]`, ranges: { 'line_spacing/height': [17, 1e6] } },
  { rule: 'visibility', at: ['paragraph', 'cell'], ground: 'fill' },
  { rule: 'derived', at: 'table', fields: ['narrowest'], reason: 'it follows from the widths and the indents' },
  { rule: 'visibility', at: 'table', hiding: ['indent'], ranges: { narrowest: [0.3, 200] } },
  { rule: 'visibility', at: 'cell', hiding: ['inset'] },
  { rule: 'visibility', at: 'row', ranges: { height: [0.3, 100] } },
  { rule: 'visibility', at: 'page', hiding: ['no_header_on', 'no_footer_on'] },
];

const OBJECTS: ContentRule[] = [
  { rule: 'visibility', at: [...DRAWN, 'table', 'group', 'section'], hiding: ['hidden'], fades: ['hidden'] },
  { rule: 'visibility', at: 'shape', ground: 'fill', opacity: ['fill_opacity'], ranges: { line_width: [0, 20] } },
  {
    rule: 'visibility',
    at: 'shape[>paragraph]',
    hiding: ['rotation', 'text_turned', 'text_scale', 'columns', 'fill=picture', 'fill=pattern'],
    lettering: { ...FRAME, overflow: 'cut' },
  },
  { rule: 'visibility', at: 'shape[!>*][!@role=control]', ink: ['fill', 'line'] },
  {
    rule: 'visibility',
    at: ['image', 'chart', 'shape[!@role=line][!@fits]'],
    ranges: { width: [0.3, 200], height: [0.3, 200] },
  },
  {
    rule: 'visibility',
    at: 'image',
    sizes: ['width', 'height', 'width/height'],
    ranges: { width: [0.5, 60], height: [0.5, 60] },
  },
  { rule: 'visibility', at: 'chart', ranges: { width: [3, 200], height: [2, 200] } },
  { rule: 'visibility', at: 'image', ranges: { opacity: [0.3, 100], brightness: [-0.7, 0.7] }, opacity: ['opacity'] },
  // Where running text lies is not known, so what it does not flow around is taken to hide some.
  { rule: 'visibility', at: ['image', 'chart', 'object'], hiding: ['wrap=through'] },
];

const SLIDES: ContentRule[] = [
  {
    rule: 'visibility',
    at: 'slide',
    page: ['width', 'height'],
    ground: 'background',
    hiding: ['hidden', 'background=gradient', 'background=picture', 'background=pattern'],
    ranges: { advance: [0.5, 1e6] },
  },
  { rule: 'visibility', at: onSlide(...DRAWN, 'table'), placed: true },
  { rule: 'visibility', at: onSlide('shape', 'image', 'chart'), solid: true },
  { rule: 'visibility', at: onSlide('shape[@role=ellipse]'), outline: 'ellipse' },
  { rule: 'visibility', at: onSlide('table'), lettering: 'box' },
  { rule: 'visibility', at: onSlide('shape[>paragraph]'), lettering: FRAME },
  {
    rule: 'visibility',
    at: onSlide(...['title', 'subtitle', 'body'].map((role) => `shape[@role=${role}]`)),
    lettering: { ...FRAME, overflow: 'shrunk' },
    hiding: ['fill=gradient'],
  },
];

export const VISIBILITY: ContentRule[] = [...TEXT, ...OBJECTS, ...SLIDES];
