import type { Element } from '../../../src/kernel/index.js';
import {
  childElements,
  descendants,
  element,
  firstChild,
  normalizeSpace,
  wholeText,
} from '../../../src/toolkit/tree/elements.js';
import {
  attributesAt,
  localName,
  lookUp,
  membersOf,
  present,
  textElement,
  type Attributes,
} from '../office/attributes.js';
import { integer, share } from '../office/measures.js';
import { chartData } from '../prose/charts.js';
import type { Budget } from '../prose/budget.js';
import { givenName, pictureLook, type Box, type ShapeLook } from '../prose/shapes.js';
import { drawingColour, drawingOpacity, type Palette } from './colours.js';
import type { OoxmlPackage } from './package.js';

const EMU_PER_POINT = 12700;
const FULL_TURN = 360 * 60000;
export const ANCHORS: Record<string, string> = { t: 'top', ctr: 'middle', b: 'bottom' };
const FILLS: Record<string, string> = {
  'a:noFill': 'none',
  'a:gradFill': 'gradient',
  'a:blipFill': 'picture',
  'a:pattFill': 'pattern',
};

/** The part being read, with what its drawings refer to. */
export interface DrawingPart {
  ooxml: OoxmlPackage;
  name: string;
  theme: Element | undefined;
  palette: Palette;
  budget: Budget;
}

export function emuPoints(value: string | undefined): number | undefined {
  return value === undefined ? undefined : integer(value, 0) / EMU_PER_POINT;
}

/** The children, with the preferred one of each set of alternatives in its place. */
export function chosenChildren(parent: Element | undefined): Element[] {
  return membersOf(parent).flatMap((member) =>
    member.name === 'mc:AlternateContent' ? chosenChildren(childElements(member)[0]) : [member],
  );
}

export function boxOf(transform: Element | undefined): Box {
  const [{ x, y }, { cx, cy }] = [attributesAt(transform, 'a:off'), attributesAt(transform, 'a:ext')];
  const rotation = -integer(transform?.attributes.rot, 0) / 60000;
  const flips: Box['flips'] = [isSet(transform?.attributes.flipH), isSet(transform?.attributes.flipV)];
  return { x: emuPoints(x), y: emuPoints(y), width: emuPoints(cx), height: emuPoints(cy), rotation, flips };
}

export function labelsOf({ name, title = '', descr = '', hidden }: Attributes): Attributes {
  return present({
    name: givenName(name),
    alt: normalizeSpace(`${title} ${descr}`),
    hidden: isSet(hidden) ? 'true' : '',
  });
}

export function isSet(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** The fill that `holder` states, if it states one. */
export function fillIn(holder: Element | undefined, palette: Palette): string | undefined {
  const fill = membersOf(holder).find(({ name }) => name === 'a:solidFill' || Object.hasOwn(FILLS, name));
  return fill && (lookUp(FILLS, fill.name) ?? drawingColour(fill, palette));
}

/** A shape's style picks one of the theme's fills or lines by number, and lends it a colour. */
export function themed(
  part: DrawingPart,
  reference: Element | undefined,
  list: string,
): [Element | undefined, Palette] {
  const number = Math.max(integer(reference?.attributes.idx, 0), 0) % 1000;
  const chosen = membersOf(firstChild(part.theme, 'a:themeElements', 'a:fmtScheme', list))[number - 1];
  return [chosen, new Map(part.palette).set('phClr', drawingColour(reference, part.palette) ?? '#000000')];
}

export function themedFill(part: DrawingPart, reference: Element | undefined, list: string): string | undefined {
  const [chosen, palette] = themed(part, reference, list);
  return chosen && fillIn(element('fill', {}, [chosen]), palette);
}

/** `layers` are the shape's properties, then those that it inherits. */
export function outlineOf(
  part: DrawingPart,
  layers: (Element | undefined)[],
  style: Element | undefined,
  body: Element | undefined,
): Omit<ShapeLook, 'box'> {
  const lines = layers.map((layer) => firstChild(layer, 'a:ln'));
  const [themeLine, linePalette] = themed(part, firstChild(style, 'a:lnRef'), 'a:lnStyleLst');
  const stated = (holders: (Element | undefined)[]): string | undefined =>
    holders.map((holder) => fillIn(holder, part.palette)).find(Boolean);
  const hasHead = (end: string): boolean => (attributesAt(lines[0], end).type ?? 'none') !== 'none';
  const preset = attributesAt(layers[0], 'a:prstGeom').prst;
  return {
    kind: preset ?? (firstChild(layers[0], 'a:custGeom') ? 'path' : 'rect'),
    fill: stated(layers) ?? themedFill(part, firstChild(style, 'a:fillRef'), 'a:fillStyleLst'),
    fillOpacity: drawingOpacity(
      firstChild(
        layers.find((layer) => fillIn(layer, part.palette)),
        'a:solidFill',
      ),
    ),
    verticalAlign: lookUp(ANCHORS, body?.attributes.anchor),
    insets: ['lIns', 'tIns', 'rIns', 'bIns'].map((side) => emuPoints(body?.attributes[side])),
    isTextTurned:
      (body?.attributes.vert ?? 'horz') !== 'horz' || Math.abs(integer(body?.attributes.rot, 0)) % FULL_TURN > 0,
    columns: integer(body?.attributes.numCol, 1),
    textScale: share(attributesAt(body, 'a:normAutofit').fontScale),
    heads: [hasHead('a:headEnd'), hasHead('a:tailEnd')],
    line: stated(lines) ?? fillIn(themeLine, linePalette),
    lineWidth: emuPoints([...lines, themeLine].map((line) => line?.attributes.w).find(Boolean)),
    isLineWidthThemed: themeLine !== undefined && !lines.some((line) => line?.attributes.w),
    grows: firstChild(body, 'a:spAutoFit') && (body?.attributes.wrap === 'none' ? 'outwards' : 'down'),
  };
}

/** From a picture's `blipFill`. */
export function pictureOf({ ooxml, name }: DrawingPart, fill: Element | undefined): Element {
  const blip = attributesAt(fill, 'a:blip');
  const source = ooxml.target(name, blip['r:embed'] ?? blip['r:link']) ?? '';
  const hash = ooxml.hash(source);
  const cropped = Object.values(attributesAt(fill, 'a:srcRect')).some((edge) => edge !== '0');
  const effects = firstChild(fill, 'a:blip');
  const look = pictureLook(
    share(attributesAt(effects, 'a:alphaModFix').amt),
    share(attributesAt(effects, 'a:lum').bright),
  );
  return element('image', present({ hash, source: hash ? '' : source, cropped: cropped ? 'true' : '', ...look }));
}

/** A chart by its kind, titles and data. Of any other object, such as a diagram, only its kind and words. */
export function objectOf({ ooxml, name, budget }: DrawingPart, data: Element | undefined): Element {
  const reference = membersOf(data)[0];
  const target = ooxml.target(name, reference?.attributes['r:id'] ?? reference?.attributes['r:dm']);
  const root = ooxml.peek(target ?? '');
  const inside = root ? descendants(budget.shared(root)) : [];
  const texts = (tag: string): string[] => inside.filter((member) => member.name === tag).map(wholeText);
  const values = new Set(texts('c:v'));
  // A chart of one series is titled after it, whether or not the file says so.
  const words = [...texts('a:t').filter((title) => !values.has(title)), ...texts('c:v')];
  const plot = inside.find((member) => member.name.endsWith('Chart'));
  const kind = localName(plot?.name.replace(/Chart$/, '') ?? reference?.name ?? '');
  return textElement(
    plot ? 'chart' : 'object',
    present({ kind, ...(plot && plotted(plot)) }),
    normalizeSpace(words.join(' ')),
  );
}

function plotted(plot: Element): Attributes {
  const cached = (series: Element | undefined, ...parts: string[]): string[] =>
    parts
      .flatMap((part) => membersOf(series, part).flatMap((one) => descendants(one)))
      .flatMap((one) => (one.name === 'c:v' ? wholeText(one) : []));
  const all = membersOf(plot, 'c:ser');
  const series = all.map((one) => ({ name: cached(one, 'c:tx').join(' '), values: cached(one, 'c:val', 'c:yVal') }));
  return chartData(cached(all[0], 'c:cat', 'c:xVal'), series, attributesAt(plot, 'c:barDir').val === 'bar');
}
