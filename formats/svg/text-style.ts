import { normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { formatNumber, roundTo } from '../../src/toolkit/text/numbers.js';
import { scaleOf } from './geometry.js';
import { lengthOf, ratio } from './numbers.js';
import { paintFields } from './paint.js';
import type { Fields, Scope } from './scope.js';

const POINTS_PER_MM = 72 / 25.4;
/** Shown only when they differ from the default: field, property, the default's spellings. */
const OPTIONS: [string, string, string[]][] = [
  ['font_weight', 'font-weight', ['normal', 'bold', '400', '700']],
  ['font_stretch', 'font-stretch', ['normal']],
  ['font_caps', 'font-variant', ['normal']],
  ['font_caps', 'font-variant-caps', ['normal']],
  ['font_case', 'text-transform', ['none']],
  ['baseline_shift', 'baseline-shift', ['baseline', '0']],
  ['writing_mode', 'writing-mode', ['lr-tb', 'lr', 'horizontal-tb']],
  ['direction', 'direction', ['ltr']],
];

/** How a stretch of text looks. The font's size is in points, as editors show it. */
export function characterFields(scope: Scope): Fields {
  const { style, matrix, page } = scope;
  const scale = scaleOf(matrix);
  const weight = style.get('font-weight');
  const decoration = style.get('text-decoration-line', style.get('text-decoration'));
  const family = style.get('font-family', 'sans-serif').replace(/["']/g, '').split(',').map(normalizeSpace).join(', ');
  const fields: Fields = {
    font: /^sans(?:-serif)?$/i.test(family) ? 'sans-serif' : family,
    font_size: formatNumber(roundTo(style.fontSize * scale * page.millimetres * POINTS_PER_MM, 2)),
    bold: String(weight.startsWith('bold') || lengthOf(weight) >= 600),
    italic: String(/^(?:italic|oblique)/.test(style.get('font-style'))),
    ...paintFields(scope, true),
  };
  for (const line of ['underline', 'overline', 'line-through'])
    if (decoration.includes(line)) fields[line.replace('-', '_')] = 'true';
  for (const [field, property, usual] of OPTIONS)
    if (style.get(property) && !usual.includes(style.get(property))) fields[field] = style.get(property);
  for (const between of ['letter', 'word']) {
    const gap = roundTo(lengthOf(style.get(`${between}-spacing`), 0, style.fontSize, style.fontSize) * scale, 2);
    if (gap !== 0) fields[`${between}_spacing`] = formatNumber(gap);
  }
  return fields;
}

/** The distance between lines, in font sizes. */
export function lineSpacing({ style }: Scope): number {
  const height = style.get('line-height');
  if (/(?:px|pt|mm|cm|in)$/.test(height)) return ratio(lengthOf(height), style.fontSize);
  return lengthOf(height, 1.25, 1, 1);
}
