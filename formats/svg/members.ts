import type { Element } from '../../src/kernel/index.js';
import {
  childElements,
  descendants,
  element,
  firstChild,
  normalizeSpace,
  wholeText,
} from '../../src/toolkit/tree/elements.js';
import { fraction } from './colours.js';
import { asWritten, definitionFields } from './definitions.js';
import { boxAround, boxFields, fitted, multiply } from './geometry.js';
import { numbersIn, written } from './numbers.js';
import { paintFields } from './paint.js';
import { across, borrowing, down, enter, type Fields, type Figure, type Scope } from './scope.js';
import { shapeOf } from './shapes.js';
import { linkOf } from './source.js';
import { textOf } from './text.js';

/** These draw nothing where they stand. */
const NOT_DRAWN = new Set(
  `defs style title desc metadata sodipodi:namedview linearGradient radialGradient meshgradient pattern clipPath mask
  filter marker symbol inkscape:path-effect inkscape:perspective`.split(/[ \n]+/),
);
const CONTAINERS = new Set(['g', 'a', 'switch', 'svg', 'symbol']);
const GENERATED_ID = /^[A-Za-z_]+[0-9][0-9-]*$/;
const AUTHORED_ATTRIBUTE = /^(?:data-|aria-|on[a-z])/;

export function membersOf(scope: Scope): Element[] {
  return figuresUnder(scope).map(asMember);
}

function asMember({ tag, fields, children }: Figure): Element {
  return element(tag, fields, children);
}

function figuresUnder(scope: Scope): Figure[] {
  return childElements(scope.node).flatMap((node) => (NOT_DRAWN.has(node.name) ? [] : figuresOf(enter(scope, node))));
}

/** None for an element that shows nothing, such as the empty text that a stray click leaves. */
function figuresOf(scope: Scope): Figure[] {
  const { node } = scope;
  const figure = drawnBy(scope);
  if (!figure) {
    const { name, attributes, children } = asWritten(node);
    if (scope.page.entered.size > 0) scope.page.source.spend(10 * descendants(node).length);
    return [{ tag: name, fields: attributes, children, box: undefined }];
  }
  if (!figure.box && figure.tag !== 'layer' && !figure.children?.length) return [];
  const box = figure.box && figure.tag !== 'layer' ? boxFields(figure.box) : {};
  const marked = 'd' in figure.fields && figure.tag !== 'rect';
  const definitions = scope.style.refers ? definitionFields(scope, marked, membersOf) : {};
  figure.fields = Object.assign(
    Object.assign(namingFields(scope), box, figure.fields),
    stateFields(scope),
    definitions,
  );
  return [figure];
}

function drawnBy(scope: Scope): Figure | undefined {
  const { name, attributes } = scope.node;
  if (name === 'text' || name === 'flowRoot') return textOf(scope);
  if (name === 'use') return clone(scope);
  if (CONTAINERS.has(name)) {
    const tag = attributes['inkscape:groupmode'] === 'layer' ? 'layer' : 'group';
    const link = name === 'a' ? linkOf(scope.node) : undefined;
    const inner = name === 'svg' || name === 'symbol' ? viewport(scope) : scope;
    return holding(tag, figuresUnder(inner), link === undefined ? {} : { link });
  }
  const shape = shapeOf(scope);
  if (!shape || shape.tag === 'image') return shape;
  const isOneLine = /^M[^A-Z]*L[^A-Z]*$/.test(shape.fields.d ?? '');
  Object.assign(shape.fields, paintFields(scope, !isOneLine));
  if (shape.tag === 'path' && shape.fields.fill !== 'none' && scope.style.get('fill-rule') === 'evenodd')
    shape.fields.fill_rule = 'evenodd';
  return shape;
}

function holding(tag: string, figures: Figure[], fields: Fields = {}): Figure {
  const corners = figures.flatMap(({ box }) => box ?? []);
  return { tag, fields, box: corners.length ? boxAround(corners) : undefined, children: figures.map(asMember) };
}

/** A clone holds what it shows. */
function clone(scope: Scope): Figure {
  const original = scope.page.source.find(linkOf(scope.node));
  const matrix = multiply(scope.matrix, [1, 0, 0, 1, across(scope, 'x'), down(scope, 'y')]);
  const shown = original && borrowing(scope.page, original, () => figuresOf(enter({ ...scope, matrix }, original)));
  return holding('clone', shown ?? []);
}

/** A nested `svg` or a `symbol` has coordinates of its own, and takes its size from the clone that shows it. */
function viewport(scope: Scope): Scope {
  const { page, node, parent } = scope;
  const user = { ...scope, node: parent?.node.name === 'use' ? parent.node : node };
  const width = across(user, 'width', across(scope, 'width', page.width));
  const height = down(user, 'height', down(scope, 'height', page.height));
  const fit = fitted(numbersIn(node.attributes.viewBox), width, height, node.attributes.preserveAspectRatio === 'none');
  return {
    ...scope,
    matrix: multiply(multiply(scope.matrix, [1, 0, 0, 1, across(scope, 'x'), down(scope, 'y')]), fit),
  };
}

/** An id that someone chose, unlike `rect842`, is also the member's `name`. A borrowed member has neither. */
function namingFields({ node, page }: Scope): Fields {
  const fields: Fields = {};
  const { id, 'inkscape:label': label } = node.attributes;
  if (page.entered.size > 0) return fields;
  if (label) fields.label = label;
  if (id) fields.id = id;
  if (id && !GENERATED_ID.test(id)) fields.name = id;
  for (const name in node.attributes) if (AUTHORED_ATTRIBUTE.test(name)) fields[name] = node.attributes[name] ?? '';
  return node.children.length ? { ...fields, ...captionFields(node) } : fields;
}

export function captionFields(node: Element): Fields {
  const fields: Fields = {};
  for (const [field, tag] of Object.entries({ title: 'title', description: 'desc' })) {
    const text = normalizeSpace(wholeText(firstChild(node, tag) ?? ''));
    if (text) fields[field] = text;
  }
  return fields;
}

/** What hides or fades the whole drawing, where something does. */
export function rootStateFields(scope: Scope): Fields {
  const { opacity = '1', hidden } = stateFields(scope);
  const { transform } = scope.node.attributes;
  return {
    ...(opacity !== '1' && { opacity }),
    ...(hidden === 'true' && { hidden }),
    ...(transform && { transform }),
    ...(scope.style.refers && definitionFields(scope, false, membersOf)),
  };
}

/** These are the member's own and not inherited, so that hiding a layer is one difference. */
function stateFields({ node, style }: Scope): Fields {
  const fields: Fields = {
    opacity: written(fraction(style.get('opacity'))),
    hidden: String(style.get('display') === 'none' || ['hidden', 'collapse'].includes(style.get('visibility'))),
    locked: String((node.attributes['sodipodi:insensitive'] ?? 'false') !== 'false'),
  };
  if (style.get('mix-blend-mode', 'normal') !== 'normal') fields.blend = style.get('mix-blend-mode');
  return fields;
}
