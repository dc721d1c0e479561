import type { Element } from '../../src/kernel/index.js';
import { element, firstChild, normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { lookUp, membersOf, type Attributes } from '../shared/office/attributes.js';
import { hexColour, integer, points, rounded } from '../shared/office/measures.js';
import { centimetres, fontName, inPoints, paragraphFormat, runFormat, tabStops } from '../shared/prose/formatting.js';

export type Props = Map<string, string>;

const LONGEST_CHAIN = 32;
const MARKERS: Record<string, string> = {
  None: '',
  'Numbered List': '1',
  'Lower Case List': 'a',
  'Upper Case List': 'A',
  'Lower Roman List': 'i',
  'Upper Roman List': 'I',
};
/** What the built-in styles hold where a file doesn't define them. */
const BUILT_IN: Record<string, string> = {
  'Heading 1': 'font-size:17pt; font-weight:bold; margin-top:22pt; margin-bottom:3pt',
  'Heading 2': 'font-size:14pt; font-weight:bold; margin-top:22pt; margin-bottom:3pt',
  'Heading 3': 'font-size:12pt; font-weight:bold; margin-top:22pt; margin-bottom:3pt',
  'Heading 4': 'font-size:12pt; font-weight:bold; margin-top:22pt; margin-bottom:3pt',
};
const TABS: Record<string, string> = { R: 'right', C: 'center', D: 'decimal' };
const SIDES = { top: 'top', bottom: 'bot', left: 'left', right: 'right' };

/** An element's `props`, such as `font-size:12pt; color:000000`. */
export function propsOf(source: Element | undefined): Props {
  const pairs = (source?.attributes.props ?? '').split(';').filter((pair) => pair.includes(':'));
  return new Map(
    pairs.map((pair) => [
      normalizeSpace(pair.slice(0, pair.indexOf(':'))),
      normalizeSpace(pair.slice(pair.indexOf(':') + 1)),
    ]),
  );
}

export class AbwStyles {
  private readonly byName: Map<string | undefined, Element>;
  private readonly resolved = new Map<string, Props>();

  constructor(root: Element) {
    this.byName = new Map(membersOf(firstChild(root, 'styles')).map((style) => [style.attributes.name, style]));
  }

  /** `below` with an element's style and its own properties laid over it. */
  over(below: Props, source: Element): Props {
    return new Map([...below, ...this.named(source.attributes.style ?? ''), ...propsOf(source)]);
  }

  named(name: string): Props {
    const known = this.resolved.get(name);
    if (known) return known;
    const chain: Element[] = [];
    let style = name ? this.byName.get(name) : undefined;
    while (style && chain.length < LONGEST_CHAIN && !chain.includes(style)) {
      chain.unshift(style);
      style = this.byName.get(style.attributes.basedon ?? '');
    }
    const defined = chain.length > 0 ? chain : [element('s', { props: lookUp(BUILT_IN, name) ?? '' })];
    const props = new Map(defined.flatMap((one) => [...propsOf(one)]));
    this.resolved.set(name, props);
    return props;
  }
}

export function runOf(props: Props): Attributes {
  const decoration = props.get('text-decoration') ?? '';
  const [position, transform] = [props.get('text-position'), props.get('text-transform')];
  return runFormat({
    bold: String(props.get('font-weight') === 'bold'),
    italic: String(props.get('font-style') === 'italic'),
    underline: String(decoration.includes('underline')),
    strike: String(decoration.includes('line-through')),
    font: fontName(props.get('font-family')),
    font_size: inPoints(points(props.get('font-size'))),
    colour: hexColour(props.get('color')),
    highlight: hexColour(props.get('bgcolor')),
    position: position === 'normal' ? '' : position,
    case: transform === 'none' ? '' : transform,
    hidden: props.get('display') === 'none' ? 'true' : '',
  });
}

export function paragraphOf({ attributes }: Element, props: Props): Attributes {
  const length = (name: string): number | undefined => points(props.get(name));
  const isListed = (attributes.listid ?? '0') !== '0';
  const given = {
    align: props.get('text-align'),
    indent_left: centimetres(length('margin-left')),
    indent_right: centimetres(length('margin-right')),
    indent_first: centimetres(length('text-indent')),
    space_before: inPoints(length('margin-top')),
    space_after: inPoints(length('margin-bottom')),
    line_spacing: lineSpacing(props.get('line-height') ?? ''),
    fill: props.get('shading-pattern') === '1' ? hexColour(props.get('shading-foreground-color')) : '',
    border: linedSides(props, 'none').join(' '),
    tabs: tabStops(new Map((props.get('tabstops') ?? '').split(',').filter(Boolean).map(tabStop))),
  };
  const marker = isListed ? (lookUp(MARKERS, props.get('list-style')) ?? 'bullet') : undefined;
  return paragraphFormat(given, { style: attributes.style, marker, level: integer(attributes.level, 1) });
}

export function linedSides(props: Props, unset: string): string[] {
  const isLined = ([, key]: [string, string]): boolean => !['0', 'none'].includes(props.get(`${key}-style`) ?? unset);
  return Object.entries(SIDES)
    .filter(isLined)
    .map(([side]) => side);
}

function lineSpacing(height: string): string {
  const [times, exactly] = [parseDecimal(height), points(height.replace(/\+$/, ''))];
  if (times) return rounded(times, 2);
  return exactly ? `${height.endsWith('+') ? 'at least ' : ''}${inPoints(exactly)}pt` : '';
}

function tabStop(written: string): [number, string] {
  const [place, kind = ''] = written.split('/');
  return [points(place) ?? 0, lookUp(TABS, kind.slice(0, 1)) ?? 'left'];
}
