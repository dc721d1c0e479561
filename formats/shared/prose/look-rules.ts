// The rules on how text and slides look: what a machine fills in, and what is only appearance.
import type { ContentRule } from '../../../src/kernel/index.js';
import { VISIBILITY } from './visibility.js';

const MARGINS = ['margin_top', 'margin_bottom', 'margin_left', 'margin_right'];
const TEXT_FONTS = [
  ...['Liberation *', 'DejaVu *', 'Noto S*', 'Noto Naskh*', 'Source Han *', 'Free S*', 'FreeS*', 'Nimbus *', 'Lohit *'],
  ...['Times*', 'Arial*', 'Helvetica*', 'Calibri*', 'Carlito', 'Cambria', 'Caladea', 'Aptos*', 'Georgia', 'Verdana'],
  ...['Tahoma', 'Segoe UI', 'Open Sans', 'Ubuntu', 'Cantarell', 'Roboto', 'Droid Sans*', 'Mangal', 'Lucida Sans*'],
  ...[
    '*明朝*',
    '*ゴシック*',
    '*Mincho*',
    '*Gothic*',
    '宋体',
    '等线',
    '*SimSun',
    '*MingLiU',
    '*YaHei',
    'WenQuanYi *',
    '맑은 고딕',
  ],
];
const reason = 'the application takes it from its machine';

const FIRST_SAVE: ContentRule[] = [
  // A4, Letter and Legal, in centimetres.
  { rule: 'filled_in', at: 'page', fields: ['width'], between: [20.9, 21.7], words: ['paper'], reason },
  { rule: 'filled_in', at: 'page', fields: ['height'], between: [27.9, 35.6], words: ['paper'], reason },
  { rule: 'filled_in', at: 'page', fields: MARGINS, between: [1, 3.2], words: ['margin'], reason },
  { rule: 'filled_in', at: 'run', fields: ['font'], unset: 'default', ordinary: TEXT_FONTS, words: ['font'], reason },
  {
    rule: 'filled_in',
    at: 'run',
    fields: ['font_asian', 'font_complex'],
    unset: 'default',
    ordinary: TEXT_FONTS,
    reason,
  },
];

const LETTERING = ['font*', 'bold*', 'italic*', 'underline', 'colour', 'highlight', 'letter_spacing', 'letter_width'];
const APPEARANCE: ContentRule[] = [
  { rule: 'appearance', at: 'run', fields: LETTERING, pieces: true },
  { rule: 'appearance', at: 'field', fields: LETTERING },
  {
    rule: 'appearance',
    at: 'paragraph',
    fields: ['align', 'indent_*', 'space_*', 'line_spacing', 'tabs', 'fill', 'border'],
  },
  { rule: 'appearance', at: 'table', fields: ['borders'] },
  { rule: 'appearance', at: 'row', fields: ['repeats', 'height', 'least_height'] },
  {
    rule: 'appearance',
    at: ['cell', 'shape'],
    fields: ['fill', 'fill_opacity', 'line', 'line_width', 'vertical_align', 'inset_*'],
  },
  { rule: 'appearance', at: 'page', fields: [...MARGINS, 'fill'] },
  { rule: 'appearance', at: 'slide', fields: ['background', 'transition'] },
];

const WRITERS_HABITS: ContentRule[] = [
  { rule: 'derived', at: 'shape', fields: ['line_width_from'], reason: "it says where the line's width is stated" },
  {
    rule: 'derived',
    at: ['shape[@line_width_from=theme]', 'shape[@line_width=0]'],
    fields: ['line_width'],
    reason: "LibreOffice saves its own lines, or a hairline, in place of the theme's",
  },
  ...['alt', 'name'].map((field): ContentRule => ({
    rule: 'generated',
    at: ['png', 'jpg', 'jpeg', 'gif', 'svg'].map((extension) => `image[@${field}=*.${extension}]`),
    fields: [field],
    reason: 'some writers label a picture with the name of its file',
  })),
];

export const LOOK_RULES: ContentRule[] = [...FIRST_SAVE, ...WRITERS_HABITS, ...APPEARANCE, ...VISIBILITY];
