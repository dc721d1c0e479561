import type { ContentRule } from '../../../src/kernel/index.js';
import { LARGEST_FONT, LEAST } from '../../../src/toolkit/sheets/looks.js';

const TYPE = ['font', 'font_size', 'bold', 'italic', 'underline', 'color'];
const BOX = ['fill', 'pattern', 'border_*', 'align', 'valign', 'wrap', 'indent'];
const PAGE = ['paper', 'margins', 'orientation', 'scale', 'fit', 'centred', 'print_grid'];
const CHART = ['legend', 'series_colors', 'markers', 'label_position', 'x_grid', 'y_grid'];
const USUAL_FONTS = ['Calibri', 'Cambria', 'Carlito', 'Caladea', 'Arial', 'Liberation *', 'DejaVu *', 'Noto *', 'Sans'];
const BY_MACHINE = 'a first save fills it in from the machine';

/** What a first save fills in, what is only appearance, and what of that can hide a cell. */
export const LOOK_RULES: ContentRule[] = [
  {
    rule: 'filled_in',
    at: 'sheet',
    fields: ['paper'],
    ordinary: ['a4', 'legal'],
    words: ['paper'],
    reason: BY_MACHINE,
  },
  {
    rule: 'filled_in',
    at: 'sheet',
    fields: ['column_width'],
    between: [50, 90],
    words: ['width'],
    reason: BY_MACHINE,
  },
  { rule: 'filled_in', at: 'workbook', fields: ['font'], ordinary: USUAL_FONTS, words: ['font'], reason: BY_MACHINE },
  { rule: 'appearance', at: 'workbook', fields: ['font', 'font_size'] },
  { rule: 'appearance', at: 'sheet', fields: ['frozen_at', 'grid', 'tab_color', 'column_width', ...PAGE] },
  { rule: 'appearance', at: ['cell', 'format'], fields: [...TYPE, ...BOX] },
  { rule: 'appearance', at: 'sheet/row', fields: ['height'] },
  { rule: 'appearance', at: 'sheet/column', fields: ['width'] },
  { rule: 'appearance', at: 'filter[!@criteria]' },
  { rule: 'appearance', at: 'chart', fields: CHART },
  { rule: 'visibility', at: ['cell[@color]', 'cell/run'], ink: ['color'], ground: 'fill' },
  { rule: 'visibility', at: 'cell[>run]', ground: 'fill' },
  {
    rule: 'visibility',
    at: ['workbook', 'cell[@font_size]', 'cell[@indent]', 'cell/run'],
    ranges: { font_size: [LEAST.font_size, LARGEST_FONT], indent: [0, 60] },
  },
  // In points. A larger one does not fit on any screen.
  { rule: 'visibility', at: 'sheet/chart', ranges: { width: [0, 2500], height: [0, 2000] } },
  { rule: 'visibility', at: 'sheet', ranges: { column_width: [LEAST.width, 1000] } },
  {
    rule: 'visibility',
    at: ['sheet/row', 'sheet/column'],
    ranges: { height: [LEAST.height, 500], width: [LEAST.width, 1000] },
  },
];
