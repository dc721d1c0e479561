import type { ContentRule } from '../../src/kernel/index.js';
import { TOLERANCE } from './curves.js';

function open(at: string | string[], fields: string[], what: string, words?: string[]): ContentRule {
  return { rule: 'open', at, fields, ...(words && { words }), reason: `the author chooses ${what}` };
}

export const DXF_RULES: ContentRule[] = [
  { rule: 'unordered', at: '*', reason: 'entities are saved in the order that they were drawn in' },
  { rule: 'identify', at: ['layer', 'block'], by: ['name'], reason: 'entities refer to it by its name' },
  {
    rule: 'numeric',
    at: '*',
    fields: [
      ...['x', 'y', 'z', 'x1', 'y1', 'x2', 'y2', '*radius', '*angle', 'points', 'placed_at'],
      ...['height', 'stretch', 'scale*', 'array', 'groups'],
    ],
    tolerance: TOLERANCE,
    reason: 'coordinates drift in their last digits',
  },
  { rule: 'visibility', at: 'text', sizes: ['height'], ranges: { stretch: [0.4, 4], line_spacing: [0.5, 4] } },
  { rule: 'visibility', at: 'hatch', sizes: ['scale'] },
  open(['line', 'arc'], ['polyline'], 'whether new lines are joined', ['polyline', 'polylines']),
  open('text', ['height', 'font', 'stretch', 'line_spacing'], "a new text's font and size"),
  open('text', ['align'], "a new text's alignment", ['aligned', 'centred', 'centered', 'justified']),
  open('dimension', ['placed_at'], "where a new dimension's line runs"),
  open('hatch', ['scale', 'angle'], "a new hatch's spacing and angle"),
  open('layer', ['colour'], "a new layer's colour", ['colour', 'color']),
  open('layer', ['line_type'], "a new layer's line type", [
    'dashed',
    'dotted',
    'dash',
    'dot',
    'continuous',
    'linetype',
  ]),
  open('layer', ['line_width'], "a new layer's line width"),
];
