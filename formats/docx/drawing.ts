import type { Element } from '../../src/kernel/index.js';
import { childElements, element, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { attributesAt, lookUp, membersOf, present, type Attributes } from '../shared/office/attributes.js';
import { boxOf, chosenChildren, emuPoints, labelsOf, objectOf, outlineOf, pictureOf } from '../shared/ooxml/drawing.js';
import { boxAttributes, shape, type Box } from '../shared/prose/shapes.js';
import type { DocxText } from './text.js';

const WRAPS: Record<string, string> = { 'wp:wrapNone': 'through', 'wp:wrapTopAndBottom': 'above and below' };
const DRAWN = /^(?:pic:pic|wps:wsp|wpg:wgp|wpg:grpSp|wpc:wpc)$/;

/** A picture, shape or chart, in the line or floating. */
export function readDrawing(text: DocxText, source: Element): Element[] {
  const [frame] = childElements(source);
  const data = firstChild(frame, 'a:graphic', 'a:graphicData');
  const wrap = membersOf(frame).find(({ name }) => name.startsWith('wp:wrap'));
  const positions = chosenChildren(frame).filter(({ name }) => name.startsWith('wp:position'));
  const labels = present({
    align: wholeText(firstChild(positions[0], 'wp:align') ?? ''),
    ...labelsOf(attributesAt(frame, 'wp:docPr')),
    wrap: frame?.name === 'wp:anchor' ? (lookUp(WRAPS, wrap?.name) ?? 'around') : '',
  });
  const [x, y] = positions
    .map((position) => firstChild(position, 'wp:posOffset'))
    .map((offset) => offset && emuPoints(wholeText(offset)));
  const { cx, cy } = attributesAt(frame, 'wp:extent');
  const box = { x, y: labels.wrap ? (y ?? 0) : undefined, width: emuPoints(cx), height: emuPoints(cy) };
  const drawn = membersOf(data).find(({ name }) => DRAWN.test(name));
  if (drawn) return readDrawn(text, drawn, labels, box);
  const object = objectOf(text.part, data);
  return [{ ...object, attributes: { ...object.attributes, ...labels, ...boxAttributes(box) } }];
}

function readDrawn(text: DocxText, source: Element, labels: Attributes, frame: Box): Element[] {
  const properties = firstChild(source, 'wps:spPr') ?? firstChild(source, 'pic:spPr');
  const box = { ...boxOf(firstChild(properties, 'a:xfrm')), ...frame };
  if (source.name === 'pic:pic') {
    const { attributes } = pictureOf(text.part, firstChild(source, 'pic:blipFill'));
    return [element('image', { ...attributes, ...labels, ...boxAttributes(box) })];
  }
  if (source.name === 'wps:wsp') {
    const outline = outlineOf(
      text.part,
      [properties],
      firstChild(source, 'wps:style'),
      firstChild(source, 'wps:bodyPr'),
    );
    return shape({ ...outline, box }, labels, text.blocks(firstChild(source, 'wps:txbx', 'w:txbxContent')));
  }
  const members = childElements(source).filter(({ name }) => DRAWN.test(name));
  return [
    element(
      'group',
      labels,
      members.flatMap((member) => readDrawn(text, member, {}, {})),
    ),
  ];
}
