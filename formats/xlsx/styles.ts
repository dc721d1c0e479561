import type { Element } from '../../src/kernel/index.js';
import type { Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import {
  border,
  effectiveFormat,
  flag,
  measure,
  PLAIN,
  SIDES,
  type Settings,
} from '../shared/spreadsheet/formatting.js';
import { canonicalNumberFormat } from '../../src/toolkit/sheets/number-format.js';
import { colourReader, type ColourReader } from './colours.js';
import { all, attributesAt, decimal, isOff, isOn, one } from './parts.js';

/** The formats that a file names by number alone. */
const BUILT_IN: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '$#,##0_);($#,##0)',
  6: '$#,##0_);[Red]($#,##0)',
  7: '$#,##0.00_);($#,##0.00)',
  8: '$#,##0.00_);[Red]($#,##0.00)',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'm/d/yyyy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yyyy h:mm',
  37: '#,##0_);(#,##0)',
  38: '#,##0_);[Red](#,##0)',
  39: '#,##0.00_);(#,##0.00)',
  40: '#,##0.00_);[Red](#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  49: '@',
};
const POINTS_PER_INDENT = 10;
const STACKED = 255;

/** The effective format of each style index. */
export class XlsxStyles {
  readonly baseFont: Settings;
  readonly colour: ColourReader;
  private readonly formats: Attributes[];
  private readonly conditional: Attributes[];

  constructor(root: Element | undefined, theme: Element | undefined) {
    this.colour = colourReader(root, theme);
    const fonts = all(root, 'fonts', 'font').map((font) => this.fontOf(font));
    const fills = all(root, 'fills', 'fill').map((fill) => this.fillOf(fill, 'fgColor', 'none'));
    const borders = all(root, 'borders', 'border').map((lines) => this.bordersOf(lines));
    const codes = new Map(Object.entries(BUILT_IN).map(([id, code]) => [id, canonicalNumberFormat(code)]));
    for (const { attributes } of all(root, 'numFmts', 'numFmt')) {
      codes.set(attributes.numFmtId ?? '', canonicalNumberFormat(attributes.formatCode ?? ''));
    }
    const usual = fonts[integer(attributesAt(root, 'cellStyleXfs', 'xf').fontId, 0)];
    this.baseFont = { font: usual?.font, font_size: usual?.font_size };
    this.formats = all(root, 'cellXfs', 'xf').map((style) => {
      const { numFmtId = '0', fontId, fillId, borderId } = style.attributes;
      const shared = { ...fonts[integer(fontId, 0)], ...fills[integer(fillId, 0)], ...borders[integer(borderId, 0)] };
      return effectiveFormat({ number_format: codes.get(numFmtId), ...shared, ...layoutOf(style) }, this.baseFont);
    });
    this.conditional = all(root, 'dxfs', 'dxf').map((style) => this.differential(style));
  }

  /** What a conditional format lays over a cell's own. */
  differential(style: Element): Attributes {
    const settings = {
      number_format: canonicalNumberFormat(attributesAt(style, 'numFmt').formatCode ?? ''),
      ...this.fontOf(one(style, 'font')),
      ...this.fillOf(one(style, 'fill'), 'bgColor', 'solid'),
      ...this.bordersOf(one(style, 'border')),
    };
    return effectiveFormat(settings, this.baseFont);
  }

  format(index: string | undefined): Attributes {
    return this.formats[integer(index, 0)] ?? PLAIN;
  }

  conditionalFormat(index: string | undefined): Attributes {
    return this.conditional[integer(index, -1)] ?? PLAIN;
  }

  /** The font of a part of a cell's text. */
  runFormat(properties: Element): Attributes {
    return effectiveFormat(this.fontOf(properties), this.baseFont);
  }

  private fontOf(font: Element | undefined): Settings {
    const value = (name: string): string | undefined => attributesAt(font, name).val;
    const has = (name: string): boolean =>
      one(font, name) !== undefined && !isOff(value(name)) && value(name) !== 'none';
    return {
      font: value('name') ?? value('rFont'),
      font_size: measure(decimal(value('sz'))),
      bold: flag(has('b')),
      italic: flag(has('i')),
      underline: value('u')?.startsWith('double') ? 'double' : flag(has('u')),
      strike: flag(has('strike')),
      color: this.colour(one(font, 'color')),
      position: value('vertAlign')?.replace('baseline', ''),
    };
  }

  /** A cell's solid fill is its pattern's colour, but a conditional one is the colour behind the pattern. */
  private fillOf(fill: Element | undefined, colour: string, usualPattern: string): Settings {
    const gradient = one(fill, 'gradientFill', 'stop', 'color');
    if (gradient) return { fill: this.colour(gradient), pattern: 'gradient' };
    const pattern = attributesAt(fill, 'patternFill').patternType ?? usualPattern;
    if (pattern === 'none') return {};
    return { fill: this.colour(one(fill, 'patternFill', colour)), pattern: pattern === 'solid' ? undefined : pattern };
  }

  private bordersOf(lines: Element | undefined): Settings {
    const line = (side: string): string | undefined =>
      border(lineName(attributesAt(lines, side).style ?? 'none'), this.colour(one(lines, side, 'color')));
    const isCrossed = isOn(lines?.attributes.diagonalUp) || isOn(lines?.attributes.diagonalDown);
    const sides = Object.fromEntries(SIDES.map((side) => [`border_${side}`, line(side)]));
    return { ...sides, diagonal: isCrossed ? line('diagonal') : undefined };
  }
}

function lineName(style: string): string | undefined {
  if (style === 'none') return undefined;
  if (style === 'dotted') return 'thin dotted';
  if (!/[dD]ash/.test(style)) return style;
  return style.startsWith('dash') ? 'thin dashed' : 'medium dashed';
}

function layoutOf(style: Element): Settings {
  const { horizontal, vertical, wrapText, shrinkToFit, indent, textRotation } = attributesAt(style, 'alignment');
  const { locked, hidden } = attributesAt(style, 'protection');
  const angle = integer(textRotation, 0);
  return {
    align: horizontal?.replace('general', '').replace('Continuous', ''),
    valign: vertical?.replace('center', 'middle'),
    wrap: flag(isOn(wrapText)),
    shrink: flag(isOn(shrinkToFit)),
    indent: String(integer(indent, 0) * POINTS_PER_INDENT),
    rotation: angle === STACKED ? 'stacked' : String(angle > 90 ? 450 - angle : angle),
    locked: isOff(locked) ? 'false' : undefined,
    formula_hidden: flag(isOn(hidden)),
  };
}
