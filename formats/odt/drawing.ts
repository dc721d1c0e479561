import type { Element } from '../../src/kernel/index.js';
import {
  childElements,
  descendants,
  element,
  firstChild,
  normalizeSpace,
  wholeText,
} from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import {
  attributesAt,
  localName,
  lookUp,
  membersOf,
  opaque,
  present,
  textElement,
  type Attributes,
} from '../shared/office/attributes.js';
import { fraction, hexColour, points } from '../shared/office/measures.js';
import { embeddedHash } from '../shared/prose/pictures.js';
import { boxAttributes, givenName, pictureLook, shape, type Box, type ShapeLook } from '../shared/prose/shapes.js';
import { borderedSides, type Look } from './look.js';
import { readTable } from './table.js';
import type { OdfText, Setting } from './text.js';
import { plotted } from './chart.js';

const PLACEHOLDERS: Record<string, string> = { title: 'title', subtitle: 'subtitle', outline: 'body' };
const WRAPS: Record<string, string> = { none: 'above and below', 'run-through': 'through' };
const TEXT = /^(?:text:|table:table$|draw:frame$)/;
const TURN = /rotate ?\(([^()]*)\) ?translate ?\(([^() ]*) ([^()]*)\)$/;

/** A frame, a shape or a group, in a text or on a slide. */
export function readDrawing(text: OdfText, source: Element): Element[] {
  const { name, attributes } = source;
  if (attributes['presentation:placeholder'] === 'true') return [];
  const family = attributes['presentation:style-name'] ? 'presentation' : 'graphic';
  const look = text
    .look('graphic')
    .with(family, attributes['presentation:style-name'] ?? attributes['draw:style-name']);
  const labels = labelsOf(text, source, look);
  if (name === 'draw:a' || name === 'draw:g') {
    const inner = childElements(source).filter((member) => member.name.startsWith('draw:'));
    const members = inner.flatMap((member) => readDrawing(text, member));
    if (name === 'draw:g') return members.length > 0 ? [element('group', labels, members)] : [];
    return members.map((member) => withAttributes(member, present({ link: attributes['xlink:href'] })));
  }
  if (name === 'draw:control') return [readControl(text, source, { ...labels, ...boxAttributes(boxOf(source, look)) })];
  const setting = settingOf(text, source, look);
  const content = name === 'draw:frame' ? childElements(source)[0] : undefined;
  if (content && content.name !== 'draw:text-box') {
    return [withAttributes(framed(text, content, setting, look), { ...labels, ...boxAttributes(boxOf(source, look)) })];
  }
  const blocks = childElements(content ?? source).filter((member) => TEXT.test(member.name));
  const outline = {
    kind: kindOf(source),
    box: boxOf(source, look),
    grows: growthOf(source, look),
    fillOpacity: fraction(look.properties['graphic/draw:opacity']),
    verticalAlign: look.properties['graphic/draw:textarea-vertical-align']?.replace('justify', 'top'),
    insets: ['left', 'top', 'right', 'bottom'].map((side) =>
      points(look.properties[`graphic/fo:padding-${side}`] ?? look.properties['graphic/fo:padding']),
    ),
    isTextTurned:
      ['graphic', 'paragraph'].some((group) =>
        /^(?:tb|bt)/.test(look.properties[`${group}/style:writing-mode`] ?? ''),
      ) || Number(attributesAt(source, 'draw:enhanced-geometry')['draw:text-rotate-angle'] ?? 0) % 360 !== 0,
    ...paintOf(look, !setting.shapeLook && name === 'draw:frame'),
  };
  return shape(outline, labels, text.blocks(blocks, setting));
}

export function fillOf(properties: Attributes, group: string): string | undefined {
  const kind = properties[`${group}/draw:fill`];
  const colour = hexColour(properties[`${group}/draw:fill-color`]);
  if (kind === undefined) return hexColour(properties[`${group}/fo:background-color`]);
  return kind === 'solid' ? colour : lookUp({ gradient: 'gradient', bitmap: 'picture', hatch: 'pattern' }, kind);
}

function withAttributes(member: Element, attributes: Attributes): Element {
  return { ...member, attributes: { ...member.attributes, ...attributes } };
}

function labelsOf(text: OdfText, source: Element, { properties }: Look): Attributes {
  const { attributes } = source;
  const floats = (attributes['text:anchor-type'] ?? 'as-char') !== 'as-char';
  const position = properties['graphic/style:horizontal-pos'] ?? '';
  const alternatives = ['svg:title', 'svg:desc'].map((tag) => wholeText(firstChild(source, tag) ?? ''));
  return present({
    name: givenName(attributes['draw:name']),
    alt: normalizeSpace(alternatives.join(' ')),
    wrap: floats ? (lookUp(WRAPS, properties['graphic/style:wrap']) ?? 'around') : '',
    align: floats && !position.startsWith('from-') ? position : '',
    hidden: isHidden(text, source) ? 'true' : '',
    ...clickOf(source),
    animation: text.animations.get(attributes['xml:id'] ?? attributes['draw:id'] ?? ''),
  });
}

/** Not shown on the screen, by itself or with its layer. */
function isHidden({ odf }: OdfText, { attributes }: Element): boolean {
  const layers = membersOf(firstChild(odf.styles, 'office:master-styles', 'draw:layer-set'));
  const layer = layers.find((one) => one.attributes['draw:name'] === attributes['draw:layer']);
  return [attributes['drawooo:display'], attributes['draw:display'], layer?.attributes['draw:display']].some(
    (display) => display === 'none' || display === 'printer',
  );
}

function clickOf(source: Element): Attributes {
  const click = attributesAt(source, 'office:event-listeners', 'presentation:event-listener');
  return present({ link: click['xlink:href'] ?? click['presentation:action'] });
}

/** A form's control is drawn here and defined with its form, where its state is. */
function readControl({ odf }: OdfText, source: Element, placing: Attributes): Element {
  const id = source.attributes['draw:control'];
  const control = descendants(odf.body).find(
    ({ attributes }) => id && (attributes['form:id'] ?? attributes['xml:id']) === id,
  );
  const get = (key: string): string | undefined => control?.attributes[`form:${key}`];
  const state = get('current-state') ?? get('current-selected');
  const { attributes } = shape({ kind: 'control', box: {} }, placing, [])[0]!;
  const checked = state === 'checked' || state === 'true' ? 'true' : '';
  return element('shape', present({ ...attributes, label: get('label'), checked, value: get('current-value') }));
}

/** A frame in a text holds that text's kind of paragraphs. Each level of an outline has a style of its own. */
function settingOf(text: OdfText, { name, attributes }: Element, look: Look): Setting {
  const style = attributes['draw:text-style-name'];
  const isTextFrame = name === 'draw:frame' && text.odf.body.name === 'office:text' && !style;
  if (isTextFrame || look.properties['graphic/loext:text-box'] === 'true') return {};
  const outline = text.styles.chain('presentation', attributes['presentation:style-name']);
  const first = outline.map((one) => one.attributes['style:name']).find((one) => one?.endsWith('-outline1'));
  const atLevel = (level: number): Look =>
    first && level > 1 ? look.with('presentation', `${first.slice(0, -1)}${level}`) : look;
  return { shapeLook: (level) => atLevel(level).with('paragraph', style) };
}

function framed(text: OdfText, content: Element, setting: Setting, { properties }: Look): Element {
  if (content.name === 'table:table') return readTable(text, content, setting);
  const path = (content.attributes['xlink:href'] ?? '').replace(/^\.\//, '');
  if (content.name === 'draw:image') {
    const data = firstChild(content, 'office:binary-data');
    const hash = data ? embeddedHash(wholeText(data)) : text.odf.archive.hash(path);
    const cropped = /[1-9]/.test(properties['graphic/fo:clip'] ?? '');
    const look = pictureLook(
      fraction(properties['graphic/draw:image-opacity']),
      fraction(properties['graphic/draw:luminance']),
    );
    return element('image', present({ hash, source: hash ? '' : path, cropped: cropped ? 'true' : '', ...look }));
  }
  const inner =
    content.name === 'draw:object' && (text.odf.archive.xml(`${path}/content.xml`) ?? childElements(content)[0]);
  if (!inner)
    return element('object', present({ hash: text.odf.archive.hash(path) ?? opaque(content).attributes.hash }));
  text.budget.shared(inner);
  const chart = firstChild(inner, 'office:body', 'office:chart', 'chart:chart');
  const words = descendants(chart ?? inner).filter(({ name }) => name === 'text:p' || localName(name) === 'annotation');
  const kind = present({
    kind: localName(chart?.attributes['chart:class'] ?? ''),
    ...(chart && plotted(chart, inner)),
  });
  return textElement(chart ? 'chart' : 'object', kind, normalizeSpace(words.map(wholeText).join(' ')));
}

function kindOf(source: Element): string {
  const custom = attributesAt(source, 'draw:enhanced-geometry')['draw:type']?.replace(/^ooxml-/, '');
  const drawn = source.name === 'draw:frame' ? 'rectangle' : (custom ?? localName(source.name));
  return lookUp(PLACEHOLDERS, source.attributes['presentation:class']) ?? drawn;
}

/** A frame in a text has a border like a paragraph's. A drawn shape is filled and lined unless it says otherwise. */
function paintOf({ properties }: Look, isTextFrame: boolean): Pick<ShapeLook, 'fill' | 'line' | 'lineWidth' | 'heads'> {
  if (isTextFrame) {
    const isLined = borderedSides(properties, 'graphic').length > 0;
    return { fill: fillOf(properties, 'graphic'), line: isLined ? '#000000' : undefined };
  }
  const isLined = properties['graphic/draw:stroke'] !== 'none';
  return {
    fill: fillOf({ 'graphic/draw:fill': 'solid', ...properties }, 'graphic'),
    line: isLined ? (hexColour(properties['graphic/svg:stroke-color']) ?? '#000000') : undefined,
    heads: [!!properties['graphic/draw:marker-start'], !!properties['graphic/draw:marker-end']],
    lineWidth: points(properties['graphic/svg:stroke-width']),
  };
}

function growthOf({ name }: Element, { properties }: Look): ShapeLook['grows'] {
  const get = (key: string): string | undefined => properties[`graphic/${key}`];
  if (name !== 'draw:frame' && name !== 'draw:custom-shape') return undefined;
  const grows = (get('draw:auto-grow-height') ?? String(name === 'draw:frame')) === 'true';
  const widens =
    name === 'draw:frame' ? get('draw:auto-grow-width') === 'true' : grows && get('fo:wrap-option') === 'no-wrap';
  if (widens) return get('draw:textarea-horizontal-align') === 'left' ? 'right' : 'outwards';
  return grows ? 'down' : undefined;
}

function boxOf(source: Element, { properties }: Look): Box {
  const get = (key: string): number | undefined => points(source.attributes[`svg:${key}`]);
  if (get('x1') !== undefined) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = ['x1', 'y1', 'x2', 'y2'].map(get);
    return {
      x: Math.min(x1, x2),
      y: Math.min(y1, y2),
      width: Math.abs(x2 - x1),
      height: Math.abs(y2 - y1),
      flips: [x2 < x1, y2 < y1],
    };
  }
  const least = points(membersOf(source, 'draw:text-box')[0]?.attributes['fo:min-height']);
  const [width = 0, height = 0] = [get('width'), get('height') ?? least];
  const turn = TURN.exec(source.attributes['draw:transform'] ?? '');
  const angle = parseDecimal(turn?.[1] ?? '') ?? 0;
  const rotation = (angle * 180) / Math.PI;
  const [geometry, mirror] = [attributesAt(source, 'draw:enhanced-geometry'), properties['graphic/style:mirror'] ?? ''];
  const isFlipped = (way: string): boolean => geometry[`draw:mirror-${way}`] === 'true' || mirror.includes(way);
  const flips: Box['flips'] = [isFlipped('horizontal'), isFlipped('vertical')];
  if (source.attributes['text:anchor-type'] === 'as-char') return { width, height, rotation, flips };
  if (!turn) {
    const isGiven = (axis: string): boolean => (properties[`graphic/style:${axis}-pos`] ?? 'from-').startsWith('from-');
    return {
      x: isGiven('horizontal') ? get('x') : undefined,
      y: isGiven('vertical') ? get('y') : 0,
      width,
      height,
      flips,
    };
  }
  // The file turns a shape about its corner.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const x = (points(turn[2]) ?? 0) + (width * (cos - 1) + height * sin) / 2;
  const y = (points(turn[3]) ?? 0) + (height * (cos - 1) - width * sin) / 2;
  return { x, y, width, height, rotation, flips };
}
