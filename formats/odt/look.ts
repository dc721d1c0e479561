import { firstChild } from '../../src/toolkit/tree/elements.js';
import type { OdfStyles } from '../shared/odf/styles.js';
import { lookUp, membersOf, type Attributes } from '../shared/office/attributes.js';
import { fraction, hexColour, integer, points, rounded } from '../shared/office/measures.js';
import {
  centimetres,
  fontName,
  inPoints,
  letterSpacing,
  runFormat,
  tabStops,
  unlessWhole,
} from '../shared/prose/formatting.js';

const ALIGNMENTS: Record<string, string> = { end: 'right', right: 'right', center: 'center', justify: 'justify' };
const SIDES = ['top', 'bottom', 'left', 'right'];

/** The properties in force at some place in an OpenDocument file. Each combination of styles is worked out once. */
export class Look {
  readonly run: Attributes;
  private readonly inner = new Map<string, Look>();

  constructor(
    readonly styles: OdfStyles,
    readonly properties: Attributes,
  ) {
    this.run = runOf(properties);
  }

  with(family: string, name: string | undefined): Look {
    if (!name) return this;
    const key = `${family}/${name}`;
    const look = this.inner.get(key) ?? new Look(this.styles, this.styles.over(this.properties, family, name));
    this.inner.set(key, look);
    return look;
  }

  paragraph(name: string | undefined): Record<string, string | undefined> {
    const get = (key: string): string | undefined => this.properties[`paragraph/${key}`];
    const margin = (side: string): number | undefined => points(get(`fo:margin-${side}`) ?? get('fo:margin'));
    return {
      align: lookUp(ALIGNMENTS, get('fo:text-align')),
      indent_left: centimetres(margin('left')),
      indent_right: centimetres(margin('right')),
      indent_first: centimetres(points(get('fo:text-indent'))),
      space_before: inPoints(margin('top')),
      space_after: inPoints(margin('bottom')),
      line_spacing: lineSpacing(get('fo:line-height'), get('style:line-height-at-least')),
      fill: hexColour(get('fo:background-color')),
      border: borderedSides(this.properties, 'paragraph').join(' '),
      tabs: this.tabs(name),
    };
  }

  private tabs(name: string | undefined): string {
    const chain = this.styles.chain('paragraph', name);
    const list = chain.map((style) => firstChild(style, 'style:paragraph-properties', 'style:tab-stops')).find(Boolean);
    const stops = membersOf(list).map(({ attributes: stop }): [number, string] => [
      points(stop['style:position']) ?? 0,
      stop['style:type'] === 'char' ? 'decimal' : (stop['style:type'] ?? 'left'),
    ]);
    return tabStops(new Map(stops));
  }
}

export function borderedSides(properties: Attributes, group: string): string[] {
  return SIDES.filter((side) => isOn(properties[`${group}/fo:border-${side}`] ?? properties[`${group}/fo:border`]));
}

function runOf(properties: Attributes): Attributes {
  const get = (key: string): string | undefined => properties[`text/${key}`];
  const weight = get('fo:font-weight');
  const underline = get('style:text-underline-type') === 'double' ? 'double' : 'true';
  const transform = get('fo:font-variant') === 'small-caps' ? 'small caps' : get('fo:text-transform');
  const isAutomatic = get('style:use-window-font-color') === 'true';
  const width = fraction(get('style:text-scale')) ?? 1;
  return runFormat({
    // LibreOffice writes an opacity of 0% beside every automatic colour.
    opacity: isAutomatic ? '' : unlessWhole(fraction(get('loext:opacity'))),
    letter_spacing: letterSpacing(points(get('fo:letter-spacing'))),
    letter_width: width === 1 ? '' : rounded(width * 100, 0),
    ...scriptOf(get, 'asian'),
    ...scriptOf(get, 'complex'),
    bold: String(weight === 'bold' || integer(weight, 400) >= 600),
    italic: String((get('fo:font-style') ?? 'normal') !== 'normal'),
    underline: isOn(get('style:text-underline-style')) ? underline : '',
    strike: String(isOn(get('style:text-line-through-style'))),
    font: fontName(get('fo:font-family')),
    font_size: inPoints(shownSize(points(get('fo:font-size')), get('style:text-position'))),
    colour: isAutomatic ? '' : hexColour(get('fo:color')),
    highlight: hexColour(get('fo:background-color')),
    position: positionOf(get('style:text-position')?.split(' ')[0]),
    case: isOn(transform) ? transform : '',
    hidden: ['none', 'condition'].includes(get('text:display') ?? '') ? 'true' : '',
  });
}

function scriptOf(get: (key: string) => string | undefined, script: string): Record<string, string | undefined> {
  return {
    // A face's name is its family's, with a digit where the family is declared twice.
    [`font_${script}`]: get(`style:font-name-${script}`)?.replace(/(?<=\D)[1-9]$/, ''),
    [`font_size_${script}`]: inPoints(points(get(`style:font-size-${script}`))),
    [`bold_${script}`]: get(`style:font-weight-${script}`) === 'bold' ? 'true' : '',
    [`italic_${script}`]: get(`style:font-style-${script}`) === 'italic' ? 'true' : '',
  };
}

/** Raised or lowered text is scaled. Down to half its size that is what a subscript is; less makes it tiny. */
function shownSize(size: number | undefined, position: string | undefined): number | undefined {
  const scale = fraction(position?.split(' ')[1]) ?? 1;
  return scale < 0.5 ? (size ?? 12) * scale : size;
}

function positionOf(shift: string | undefined): string {
  const raised = shift === 'super' ? 1 : shift === 'sub' ? -1 : (fraction(shift) ?? 0);
  return raised > 0 ? 'superscript' : raised < 0 ? 'subscript' : '';
}

function lineSpacing(height: string | undefined, least: string | undefined): string {
  const [times, exactly, atLeast] = [fraction(height), points(height), points(least)];
  if (atLeast) return `at least ${inPoints(atLeast)}pt`;
  return times ? rounded(times, 2) : exactly ? `${inPoints(exactly)}pt` : '';
}

function isOn(value: string | undefined): boolean {
  return value !== undefined && value !== 'none';
}
