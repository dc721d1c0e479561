import type { Element } from '../../src/kernel/index.js';
import { descendants, firstChild } from '../../src/toolkit/tree/elements.js';
import { attributesAt, lookUp, membersOf, stated, type Attributes } from '../shared/office/attributes.js';
import { hexColour, integer, points, rounded, share } from '../shared/office/measures.js';
import { themeFont } from '../shared/ooxml/theme.js';
import { centimetres, fontName, inPoints, letterSpacing, runFormat, unlessWhole } from '../shared/prose/formatting.js';

const ALIGNMENTS: Record<string, string> = { end: 'right', right: 'right', center: 'center', both: 'justify' };
const HIGHLIGHTS: Record<string, string> = {
  yellow: '#ffff00',
  green: '#00ff00',
  cyan: '#00ffff',
  magenta: '#ff00ff',
  blue: '#0000ff',
  red: '#ff0000',
  darkBlue: '#000080',
  darkCyan: '#008080',
  darkGreen: '#008000',
  darkMagenta: '#800080',
  darkRed: '#800000',
  darkYellow: '#808000',
  darkGray: '#808080',
  lightGray: '#c0c0c0',
  black: '#000000',
  white: '#ffffff',
};

/** What one style or one direct formatting states, in the content view's words. `''` undoes what lies below. */
export function statedRun(source: Element | undefined, theme: Element | undefined): Attributes {
  const fonts = attributesAt(source, 'w:rFonts');
  const ofTheme = fonts['w:asciiTheme'] && themeFont(theme, fonts['w:asciiTheme'].startsWith('major'));
  const [size, underline, colour] = ['w:sz', 'w:u', 'w:color'].map((tag) => valueOf(source, tag));
  const [alignment, shift] = [valueOf(source, 'w:vertAlign'), valueOf(source, 'w:position')];
  const raised = integer(shift, 0);
  const marker = valueOf(source, 'w:highlight');
  const [spacing, width, complexSize] = ['w:spacing', 'w:w', 'w:szCs'].map((tag) => valueOf(source, tag));
  const percent = width && integer(width.replace('%', ''), 100);
  return stated({
    opacity: unlessWhole(opacityOf(firstChild(source, 'w14:textFill'))),
    letter_spacing: letterSpacing(twips(spacing)),
    letter_width: width && (percent === 100 ? '' : String(percent)),
    raised: shift && String(raised / 2),
    font_asian: fontName(fonts['w:eastAsia']) || (fonts['w:eastAsiaTheme'] && ''),
    font_complex: fontName(fonts['w:cs']) || (fonts['w:cstheme'] && ''),
    font_size_complex: complexSize && inPoints(integer(complexSize, 20) / 2),
    bold_complex: either(source, { 'w:bCs': 'true' }),
    italic_complex: either(source, { 'w:iCs': 'true' }),
    bold: either(source, { 'w:b': 'true' }),
    italic: either(source, { 'w:i': 'true' }),
    strike: either(source, { 'w:strike': 'true', 'w:dstrike': 'true' }),
    hidden: either(source, { 'w:vanish': 'true' }),
    case: either(source, { 'w:caps': 'uppercase', 'w:smallCaps': 'small caps' }),
    underline: underline && (lookUp({ none: '', double: 'double' }, underline) ?? 'true'),
    font: fontName(fonts['w:ascii'] ?? ofTheme) || undefined,
    font_size: size && inPoints(integer(size, 20) / 2),
    colour: colour && (hexColour(colour) ?? ''),
    highlight: lookUp(HIGHLIGHTS, marker) ?? shadingOf(source) ?? (marker && ''),
    position: raised > 0 ? 'superscript' : raised < 0 ? 'subscript' : alignment === 'baseline' ? '' : alignment,
  });
}

/** A run's attributes, from what it inherits and what it states. */
export function runOver(inherited: Attributes, own: Attributes): Attributes {
  const all = { ...inherited, ...own };
  const [raised, size, usualSize] = [Number(all.raised ?? 0), Number(all.font_size), Number(inherited.font_size)];
  // A subscript by any amount but the automatic one is saved as smaller text that is lowered.
  const isScript = raised !== 0 && size < usualSize && size >= usualSize / 2;
  return runFormat({
    ...all,
    ...(isScript && { font_size: inherited.font_size, font_size_complex: inherited.font_size_complex }),
    shift: Math.abs(raised) > Math.max(size, usualSize) ? all.raised : '',
  });
}

/** Word's `alpha` is how transparent the text is. */
function opacityOf(fill: Element | undefined): number | undefined {
  const alpha = fill && descendants(fill, 'w14:alpha')[0]?.attributes['w14:val'];
  return fill && (firstChild(fill, 'w14:noFill') ? 0 : 1 - (share(alpha) ?? 0));
}

/** The same as `statedRun`, for a paragraph. Each border and tab stop has a key of its own, since each is inherited alone. */
export function statedParagraph(source: Element | undefined): Attributes {
  const [indent, spacing] = [attributesAt(source, 'w:ind'), attributesAt(source, 'w:spacing')];
  const hanging = twips(indent['w:hanging']);
  const alignment = valueOf(source, 'w:jc');
  const frame = firstChild(source, 'w:framePr')?.attributes;
  const properties = stated({
    align: alignment && (lookUp(ALIGNMENTS, alignment) ?? ''),
    indent_left: centimetres(twips(indent['w:left'] ?? indent['w:start'])),
    indent_right: centimetres(twips(indent['w:right'] ?? indent['w:end'])),
    indent_first: centimetres(hanging === undefined ? twips(indent['w:firstLine']) : -hanging),
    space_before: inPoints(twips(spacing['w:before'])),
    space_after: inPoints(twips(spacing['w:after'])),
    line_spacing: lineSpacing(twips(spacing['w:line']), spacing['w:lineRule']),
    fill: shadingOf(source),
    outline: valueOf(source, 'w:outlineLvl'),
    list: valueOf(firstChild(source, 'w:numPr'), 'w:numId'),
    list_level: valueOf(firstChild(source, 'w:numPr'), 'w:ilvl'),
    frame: frame && [frame['w:x'], frame['w:y']].map((length) => centimetres(twips(length) ?? 0)).join(' '),
    new_page: either(source, { 'w:pageBreakBefore': 'true' }),
  });
  for (const side of membersOf(firstChild(source, 'w:pBdr')))
    properties[`border ${side.name}`] = isLine(side) ? 'true' : '';
  for (const { attributes } of membersOf(firstChild(source, 'w:tabs'))) {
    properties[`tab ${integer(attributes['w:pos'], 0)}`] = attributes['w:val'] ?? '';
  }
  return properties;
}

export function valueOf(parent: Element | undefined, tag: string): string | undefined {
  return attributesAt(parent, tag)['w:val'];
}

export function isOn(parent: Element | undefined, tag: string): boolean {
  return firstChild(parent, tag) !== undefined && !['0', 'false', 'off'].includes(valueOf(parent, tag) ?? '');
}

export function isLine({ attributes }: Element): boolean {
  return !['nil', 'none'].includes(attributes['w:val'] ?? 'none');
}

export function shadingOf(parent: Element | undefined): string | undefined {
  const shading = firstChild(parent, 'w:shd')?.attributes;
  if (!shading) return undefined;
  // A pattern that is mostly ink shows as its ink.
  const isInked = /^(?:solid|pct[6-9][0-9])$/.test(shading['w:val'] ?? '');
  return isInked ? (hexColour(shading['w:color']) ?? '#000000') : (hexColour(shading['w:fill']) ?? '');
}

/** Twentieths of a point, in points. */
export function twips(length: string | undefined): number | undefined {
  return length === undefined ? undefined : (points(length) ?? (points(`${length}pt`) ?? 0) / 20);
}

/** The value of the first of these switches that is on, or `''` if one is there but off. */
function either(parent: Element | undefined, switches: Attributes): string | undefined {
  const given = Object.keys(switches).filter((tag) => firstChild(parent, tag));
  return given.length === 0 ? undefined : (switches[given.find((tag) => isOn(parent, tag)) ?? ''] ?? '');
}

function lineSpacing(height: number | undefined, rule: string | undefined): string | undefined {
  if (height === undefined) return undefined;
  if (rule === 'atLeast') return height ? `at least ${inPoints(height)}pt` : '';
  return rule === 'exact' ? `${inPoints(height)}pt` : rounded(height / 12, 2);
}
