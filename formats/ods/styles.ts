import { childElements, firstChild } from '../../src/toolkit/tree/elements.js';
import type { OdfPackage } from '../shared/odf/package.js';
import { OdfStyles } from '../shared/odf/styles.js';
import { fingerprint, membersOf, type Attributes } from '../shared/office/attributes.js';
import { fraction, hexColour, integer, points } from '../shared/office/measures.js';
import { border, effectiveFormat, flag, measure, SIDES, type Settings } from '../shared/spreadsheet/formatting.js';
import { numberFormatOf } from './number-styles.js';

const ALIGNMENTS = new Map([
  ['start', 'left'],
  ['end', 'right'],
]);
/** The weight of a line up to each width in points. */
const WEIGHTS: [number, string][] = [
  [0.4, 'hair'],
  [1.2, 'thin'],
  [2.1, 'medium'],
  [Infinity, 'thick'],
];

const STYLE_HOLDER = /^office:(?:font-face-decls|(?:automatic-)?styles)$/;

/** The effective format of each cell style. */
export class CellStyles {
  readonly all: OdfStyles;
  readonly baseFont: Settings;
  /** The names of styles, by what a user sees them called. */
  readonly namesByLabel = new Map<string, string>();
  /** LibreOffice may keep a number format that cells use among the automatic styles of styles.xml alone. */
  private readonly ofStylesPart: OdfStyles;
  private readonly formats = new Map<string, Attributes>();
  private knownPrint: string | undefined;

  constructor(private readonly odf: OdfPackage) {
    this.all = new OdfStyles(odf);
    this.ofStylesPart = new OdfStyles(odf, odf.styles);
    const { font, font_size } = fontOf(this.properties('Default'));
    this.baseFont = { font, font_size };
    const named = firstChild(odf.styles, 'office:styles');
    for (const { attributes } of named ? childElements(named, 'style:style') : []) {
      this.namesByLabel.set(attributes['style:display-name'] ?? '', attributes['style:name'] ?? '');
    }
  }

  /** Equal for two files only if their styles are. */
  get print(): string {
    const holders = [this.odf.content, this.odf.styles].flatMap((part) => membersOf(part));
    return (this.knownPrint ??= holders
      .filter(({ name }) => STYLE_HOLDER.test(name))
      .map(fingerprint)
      .join());
  }

  format(name: string): Attributes {
    let format = this.formats.get(name);
    if (!format) {
      const properties = this.properties(name);
      const numberFormat = numberFormatOf(
        [this.all, this.ofStylesPart],
        this.all.inherited('table-cell', name, 'style:data-style-name'),
      );
      const settings = { number_format: numberFormat, ...fontOf(properties), ...boxOf(properties) };
      format = effectiveFormat(settings, this.baseFont);
      this.formats.set(name, format);
    }
    return format;
  }

  /** The font of a part of a cell's text. */
  spanFormat(cellStyle: string, span: string): Attributes {
    const key = `${cellStyle}\0${span}`;
    let format = this.formats.get(key);
    if (!format) {
      format = effectiveFormat(fontOf(this.all.over(this.properties(cellStyle), 'text', span)), this.baseFont);
      this.formats.set(key, format);
    }
    return format;
  }

  /** Calc lays every style over `Default`, whether or not it names a parent. */
  private properties(name: string): Attributes {
    return this.all.over(this.all.properties('table-cell', 'Default'), 'table-cell', name);
  }
}

function fontOf(properties: Attributes): Settings {
  const text = (name: string): string => properties[`text/${name}`] ?? '';
  const isDrawn = (line: string): boolean => !['', 'none'].includes(text(`style:text-${line}-style`));
  const [raised = ''] = text('style:text-position').split(' ');
  const height = raised === 'super' ? 1 : raised === 'sub' ? -1 : (fraction(raised) ?? 0);
  return {
    font: text('fo:font-family').replaceAll("'", ''),
    font_size: measure(points(text('fo:font-size')) ?? 10),
    bold: flag(text('fo:font-weight') === 'bold' || integer(text('fo:font-weight'), 0) >= 600),
    italic: flag(['italic', 'oblique'].includes(text('fo:font-style'))),
    underline: isDrawn('underline') ? (text('style:text-underline-type') === 'double' ? 'double' : 'true') : undefined,
    strike: flag(isDrawn('line-through')),
    color: text('style:use-window-font-color') === 'true' ? undefined : hexColour(text('fo:color')),
    position: height === 0 ? undefined : height > 0 ? 'superscript' : 'subscript',
  };
}

function boxOf(properties: Attributes): Settings {
  const cell = (name: string): string | undefined => properties[`table-cell/${name}`];
  const align = cell('style:text-align-source') === 'value-type' ? '' : (properties['paragraph/fo:text-align'] ?? '');
  const protection = cell('style:cell-protect') ?? 'protected';
  const borders = SIDES.map(
    (side) => [`border_${side}`, line(cell(`fo:border-${side}`) ?? cell('fo:border'))] as const,
  );
  return {
    fill: hexColour(cell('fo:background-color')),
    align: ALIGNMENTS.get(align) ?? align,
    valign: cell('style:vertical-align')?.replace('automatic', ''),
    wrap: flag(cell('fo:wrap-option') === 'wrap'),
    shrink: flag(cell('style:shrink-to-fit') === 'true'),
    indent: measure(points(properties['paragraph/fo:margin-left'])),
    rotation: cell('style:direction') === 'ttb' ? 'stacked' : String(integer(cell('style:rotation-angle'), 0)),
    ...Object.fromEntries(borders),
    diagonal: line(cell('style:diagonal-tl-br')) ?? line(cell('style:diagonal-bl-tr')),
    locked: protection.includes('protected') ? undefined : 'false',
    formula_hidden: flag(protection.includes('hidden')),
  };
}

/** `0.74pt solid #000000` is `thin`. */
function line(written: string | undefined): string | undefined {
  const [width, style = 'none', colour] = (written ?? '').split(' ');
  if (style === 'none' || style === 'hidden') return undefined;
  if (style.startsWith('double')) return border('double', hexColour(colour));
  const weight = WEIGHTS.find(([widest]) => (points(width) ?? 1) <= widest)?.[1];
  const pattern = style === 'solid' ? '' : style === 'dotted' ? ' dotted' : ' dashed';
  return border(`${weight}${pattern}`, hexColour(colour));
}
