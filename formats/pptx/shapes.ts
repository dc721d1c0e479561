import type { Element } from '../../src/kernel/index.js';
import { element, firstChild } from '../../src/toolkit/tree/elements.js';
import {
  attributesAt,
  lookUp,
  membersOf,
  opaque,
  present,
  stated,
  type Attributes,
} from '../shared/office/attributes.js';
import { drawingColour } from '../shared/ooxml/colours.js';
import {
  ANCHORS,
  boxOf,
  chosenChildren,
  emuPoints,
  labelsOf,
  objectOf,
  outlineOf,
  pictureOf,
  type DrawingPart,
} from '../shared/ooxml/drawing.js';
import { themeFont } from '../shared/ooxml/theme.js';
import { boxAttributes, shape, type Box } from '../shared/prose/shapes.js';
import { linkOf } from './links.js';
import { readTable } from './table.js';
import { readText, type TextLayer } from './text.js';

const ROLES: Record<string, string> = { ctrTitle: 'title', subTitle: 'subtitle', obj: 'body' };
const NOISE = /^p:(?:nvGrpSpPr|grpSpPr|extLst)$/;

/** A slide, layout or master, with all that its shapes inherit from. */
export interface SlidePart extends DrawingPart {
  layout: Element | undefined;
  master: Element | undefined;
  defaultText: Element | undefined;
  /** The effects on shapes, by their id. */
  animations: Map<string, string>;
}

/** From a group's own coordinates to the slide's. */
type Placing = (box: Box) => Box;

export function shapesOn(root: Element | undefined): Element[] {
  return chosenChildren(firstChild(root, 'p:cSld', 'p:spTree')).filter(({ name }) => !NOISE.test(name));
}

/** What a placeholder is for: `title`, `subtitle`, `body`, or the format's own word such as `ftr`. */
export function placeholderRole(source: Element): string | undefined {
  const type = placeholderOf(source) && (placeholderOf(source)?.type ?? 'body');
  return lookUp(ROLES, type) ?? type;
}

export function readShape(part: SlidePart, source: Element, place: Placing = (box) => box): Element[] {
  const naming = firstChild(membersOf(source)[0], 'p:cNvPr');
  const identity = naming?.attributes ?? {};
  const labels = present({
    ...labelsOf(identity),
    ...linkOf(part, firstChild(naming, 'a:hlinkClick')),
    animation: part.animations.get(identity.id ?? ''),
  });
  if (source.name === 'p:grpSp') return readGroup(part, source, labels, place);
  const lineage = [source, ...modelsOf(part, source)];
  const transforms = lineage.map((one) => firstChild(one, 'p:spPr', 'a:xfrm') ?? firstChild(one, 'p:xfrm'));
  const box = place(boxOf(transforms.find(Boolean)));
  if (source.name !== 'p:sp' && source.name !== 'p:cxnSp') {
    const made = readObject(part, source);
    return [{ ...made, attributes: { ...made.attributes, ...labels, ...boxAttributes(box) } }];
  }
  const body = firstChild(source, 'p:txBody');
  const layers = lineage.map((one) => firstChild(one, 'p:spPr'));
  const outline = outlineOf(part, layers, firstChild(source, 'p:style'), firstChild(body, 'a:bodyPr'));
  const blocks = readText(part, body, textLayers(part, lineage));
  const role = placeholderRole(source);
  const kind = role === undefined ? outline.kind : role === 'title' || role === 'subtitle' ? role : 'body';
  const anchor = lineage.map((one) => attributesAt(one, 'p:txBody', 'a:bodyPr').anchor).find(Boolean);
  return shape({ ...outline, kind, box, verticalAlign: lookUp(ANCHORS, anchor) }, labels, blocks);
}

function placeholderOf(source: Element): Attributes | undefined {
  return firstChild(membersOf(source)[0], 'p:nvPr', 'p:ph')?.attributes;
}

/** The layout's placeholder that a shape fills, then the master's. */
function modelsOf({ layout, master, budget }: SlidePart, source: Element): Element[] {
  const role = placeholderRole(source);
  if (!role) return [];
  const [ofLayout, ofMaster] = [shapesOn(layout), shapesOn(master)];
  budget.spend(ofLayout.length + ofMaster.length);
  const number = placeholderOf(source)?.idx;
  const inLayout =
    ofLayout.find((one) => number !== undefined && placeholderOf(one)?.idx === number) ??
    ofLayout.find((one) => placeholderRole(one) === role);
  const inMaster = ofMaster.find((one) => placeholderRole(one) === (role === 'subtitle' ? 'body' : role));
  return [inLayout ?? [], inMaster ?? []].flat();
}

function textLayers(part: SlidePart, [source = element('p:sp'), ...models]: Element[]): TextLayer[] {
  const role = placeholderRole(source);
  const ofMaster = firstChild(part.master, 'p:txStyles', role === 'title' ? 'p:titleStyle' : 'p:bodyStyle');
  const font = firstChild(source, 'p:style', 'a:fontRef');
  const given = stated({
    font: font && themeFont(part.theme, font.attributes.idx === 'major'),
    colour: drawingColour(font, part.palette),
  });
  const inherited = models.toReversed().map((model) => ({ levels: firstChild(model, 'p:txBody', 'a:lstStyle') }));
  return [{ levels: role ? ofMaster : part.defaultText }, ...inherited, { given }];
}

function readObject(part: SlidePart, source: Element): Element {
  if (source.name === 'p:pic') return pictureOf(part, firstChild(source, 'p:blipFill'));
  const data = firstChild(source, 'a:graphic', 'a:graphicData');
  const table = firstChild(data, 'a:tbl');
  return table ? readTable(part, table) : data ? objectOf(part, data) : opaque(source);
}

function readGroup(part: SlidePart, source: Element, labels: Attributes, place: Placing): Element[] {
  const transform = firstChild(source, 'p:grpSpPr', 'a:xfrm');
  const outer = place(boxOf(transform));
  const [origin, extent] = [attributesAt(transform, 'a:chOff'), attributesAt(transform, 'a:chExt')];
  const scale = (size: number | undefined, inner: number | undefined): number => (size && inner ? size / inner : 1);
  const [across, down] = [scale(outer.width, emuPoints(extent.cx)), scale(outer.height, emuPoints(extent.cy))];
  const inner: Placing = ({ x = 0, y = 0, width = 0, height = 0, rotation = 0, flips }) => ({
    flips,
    x: (outer.x ?? 0) + (x - (emuPoints(origin.x) ?? 0)) * across,
    y: (outer.y ?? 0) + (y - (emuPoints(origin.y) ?? 0)) * down,
    width: width * across,
    height: height * down,
    rotation: rotation + (outer.rotation ?? 0),
  });
  const inside = chosenChildren(source).filter(({ name }) => !NOISE.test(name));
  const members = inside.flatMap((member) => readShape(part, member, inner));
  return members.length > 0
    ? [element('group', present({ ...labels, mirrored: boxAttributes(outer).mirrored }), members)]
    : [];
}
