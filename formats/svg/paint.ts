import type { Element } from '../../src/kernel/index.js';
import { childElements } from '../../src/toolkit/tree/elements.js';
import { formatNumber, roundTo } from '../../src/toolkit/text/numbers.js';
import { fraction, parseColour } from './colours.js';
import { ellipseOf, IDENTITY, multiply, place, scaleOf, transformed, type Matrix } from './geometry.js';
import { lengthOf, numbersIn, ratio, written, writtenAll } from './numbers.js';
import type { Fields, Scope } from './scope.js';
import { shapeOf } from './shapes.js';
import { Style } from './style.js';

/** A stroke's properties that are shown only when they differ from the default: field, property, default. */
const STROKE_OPTIONS = [
  ['stroke_cap', 'stroke-linecap', 'butt'],
  ['stroke_join', 'stroke-linejoin', 'miter'],
  ['stroke_effect', 'vector-effect', 'none'],
] as const;

/** The fill and the stroke, without the properties that have no effect. */
export function paintFields(scope: Scope, fillable: boolean): Fields {
  const { refers, paints } = scope.style;
  if (refers) return fillAndStroke(scope, fillable);
  const key = `${fillable} ${scaleOf(scope.matrix)}`;
  let fields = paints.get(key);
  if (!fields) paints.set(key, (fields = fillAndStroke(scope, fillable)));
  return fields;
}

function fillAndStroke(scope: Scope, fillable: boolean): Fields {
  const { style, matrix, page } = scope;
  const width = lengthOf(style.get('stroke-width'), 1, page.width, style.fontSize);
  const fields = {
    ...paint(scope, 'fill', fillable ? style.get('fill', 'black') : 'none'),
    ...paint(scope, 'stroke', width > 0 ? style.get('stroke', 'none') : 'none'),
  };
  if (fields.stroke === 'none') return fields;
  const scale = scaleOf(matrix);
  fields.stroke_width = written(width * scale);
  const dashes = numbersIn(style.get('stroke-dasharray')).map((length) => length * scale);
  page.source.spend(dashes.length);
  if (dashes.some((length) => length > 0)) {
    fields.stroke_dashes = writtenAll(dashes);
    fields.stroke_dash_offset = written(lengthOf(style.get('stroke-dashoffset')) * scale);
  }
  for (const [field, property, usual] of STROKE_OPTIONS)
    if (style.get(property, usual) !== usual) fields[field] = style.get(property);
  const mitre = lengthOf(style.get('stroke-miterlimit'), 4);
  if (mitre !== 4 && !fields.stroke_join) fields.stroke_mitre = written(mitre);
  if (fields.fill !== 'none' && /^(?:markers )?stroke/.test(style.get('paint-order'))) fields.stroke_behind = 'true';
  return fields;
}

function paint(scope: Scope, role: string, value: string): Fields {
  const { style, page } = scope;
  const server = value.startsWith('url(') ? page.source.find(value) : undefined;
  const opacity = fraction(style.get(`${role}-opacity`));
  if (server?.name.endsWith('Gradient')) return gradient(scope, role, page.source.completed(server), opacity);
  if (server) return { [role]: server.name, [`${role}_opacity`]: written(opacity) };
  const [colour, own] = colourIn(style, value.startsWith('url(') ? (value.split(') ')[1] ?? 'none') : value);
  return colour === 'none' ? { [role]: colour } : { [role]: colour, [`${role}_opacity`]: written(opacity * own) };
}

function colourIn(style: Style, value: string): [string, number] {
  return parseColour(value.toLowerCase() === 'currentcolor' ? style.get('color', 'black') : value);
}

function gradient(scope: Scope, role: string, server: Element, opacity: number): Fields {
  const stops = childElements(server, 'stop').map((node) => {
    scope.page.source.spend(5);
    const style = new Style().of({ node, parent: undefined }, scope.page.sheet);
    const [colour, own] = colourIn(style, style.get('stop-color', 'black'));
    return { colour, opacity: own * fraction(style.get('stop-opacity')), offset: fraction(node.attributes.offset, 0) };
  });
  const [first] = stops;
  if (!first) return { [role]: 'none' };
  // A swatch is a gradient of one stop.
  if (stops.length === 1) return { [role]: first.colour, [`${role}_opacity`]: written(opacity * first.opacity) };
  const { spreadMethod = 'pad' } = server.attributes;
  const kind = `${spreadMethod === 'pad' ? '' : `${spreadMethod} `}${server.name.slice(0, -8)} gradient`;
  const list = stops.map((stop) => `${stop.colour} ${percent(stop.opacity)} opaque at ${percent(stop.offset)}`);
  return {
    [role]: kind,
    [`${role}_opacity`]: written(opacity),
    [`${role}_stops`]: list.join(', '),
    [`${role}_handles`]: writtenAll(handles(fromOwnCorner(scope), server)),
  };
}

function percent(value: number): string {
  return `${formatNumber(roundTo(value * 100, 0))}%`;
}

function fromOwnCorner(scope: Scope): Scope {
  const [left, top] = shapeOf(scope)?.box ?? [0, 0];
  return { ...scope, matrix: multiply([1, 0, 0, 1, -left, -top], scope.matrix) };
}

/** Where a gradient lies, whichever units and transform the file says that in. */
function handles(scope: Scope, { name, attributes }: Element): number[] {
  const inUserSpace = attributes.gradientUnits === 'userSpaceOnUse';
  const [width, height] = inUserSpace ? [scope.page.width, scope.page.height] : [1, 1];
  const matrix = transformed(inUserSpace ? scope.matrix : boxSpace(scope), attributes.gradientTransform);
  if (name === 'radialGradient') {
    const [x, y] = [lengthOf(attributes.cx, width / 2, width), lengthOf(attributes.cy, height / 2, height)];
    const focus = place(matrix, lengthOf(attributes.fx, x, width), lengthOf(attributes.fy, y, height));
    const radius = lengthOf(attributes.r, width / 2, width);
    return [...place(matrix, x, y), ...focus, ...ellipseOf(multiply(matrix, [radius, 0, 0, radius, 0, 0]))];
  }
  const [x, y] = [lengthOf(attributes.x1, 0, width), lengthOf(attributes.y1, 0, height)];
  const [alongX, alongY] = [lengthOf(attributes.x2, width, width) - x, lengthOf(attributes.y2, 0, height) - y];
  // The bands of equal colour run along (c, d), and the end handle lies square to them.
  const [a, b, c, d, e, f] = multiply(matrix, [alongX, alongY, -alongY, alongX, x, y]);
  const reach = ratio(a * d - b * c, c * c + d * d);
  return [e, f, e + reach * d, f - reach * c];
}

/** The matrix that lays the unit square on the shape. */
export function boxSpace(scope: Scope): Matrix {
  const [left, top, right, bottom] = shapeOf({ ...scope, matrix: IDENTITY })?.box ?? [0, 0, 1, 1];
  return multiply(scope.matrix, [right - left, 0, 0, bottom - top, left, top]);
}
