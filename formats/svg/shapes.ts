import { sha256 } from '../../src/toolkit/hashes.js';
import { ellipseOf, multiply, orientationFields, placeBox, type Box } from './geometry.js';
import { numbersIn, written, writtenAll } from './numbers.js';
import { outlineBox, parseOutline, placeOutline, writeOutline, type Outline } from './outline.js';
import { across, areaOf, down, type Fields, type Figure, type Scope } from './scope.js';
import { linkOf } from './source.js';

/** Lengths nearer than this are the same to a user. */
export const TOLERANCE = 0.01;

/** The geometry of a shape or a picture; undefined for any other element. */
export function shapeOf(scope: Scope): Figure | undefined {
  const { name, attributes } = scope.node;
  switch (name) {
    case 'path':
      return path(scope);
    case 'rect':
      return rectangle(scope);
    case 'circle':
      return ellipse(scope, '', across(scope, 'r'), across(scope, 'r'));
    case 'ellipse':
      return ellipse(scope, '', across(scope, 'rx', down(scope, 'ry')), down(scope, 'ry', across(scope, 'rx')));
    case 'line':
      return through(scope, [across(scope, 'x1'), down(scope, 'y1'), across(scope, 'x2'), down(scope, 'y2')], false);
    case 'polyline':
    case 'polygon':
      return outlined(scope, parseOutline(`M${attributes.points ?? ''}${name === 'polygon' ? 'Z' : ''}`));
    case 'image':
      return image(scope);
    default:
      return undefined;
  }
}

function outlined({ matrix, page }: Scope, outline: Outline): Figure {
  if (page.entered.size > 0) page.source.spend(outline.points.length);
  const placed = placeOutline(matrix, outline);
  const box = outlineBox(placed);
  return { tag: 'path', box: outline.commands.length ? box : undefined, fields: { d: writeOutline(placed, box) } };
}

function through(scope: Scope, points: number[], closed: boolean): Figure {
  return outlined(scope, { commands: closed ? ['M', 'L', 'L', 'L', 'Z'] : ['M', 'L'], points });
}

/** A path may say which tool made it, and that is what its user calls it. */
function path(scope: Scope): Figure {
  const { attributes } = scope.node;
  const tool = attributes['sodipodi:type'];
  if (tool === 'arc' && attributes['sodipodi:start'] === attributes['sodipodi:end'])
    return ellipse(scope, 'sodipodi:', across(scope, 'sodipodi:rx'), down(scope, 'sodipodi:ry'));
  const figure = outlined(scope, parseOutline(attributes.d ?? ''));
  if (tool === 'arc' || tool === 'spiral') figure.tag = tool;
  if (tool === 'star') {
    figure.tag = attributes['inkscape:flatsided'] === 'true' ? 'polygon' : 'star';
    figure.fields.corners = writtenAll(numbersIn(attributes['sodipodi:sides']));
  }
  return figure;
}

function rectangle(scope: Scope): Figure {
  const [left, top, right, bottom] = areaOf(scope);
  const { box, fields } = through(scope, [left, top, right, top, right, bottom, left, bottom], true);
  const [a, b, c, d] = scope.matrix;
  const [width, height] = [right - left, bottom - top];
  const level = Math.abs(b * width) + Math.abs(c * height) < TOLERANCE;
  const onItsSide = Math.abs(a * width) + Math.abs(d * height) < TOLERANCE;
  const own: Fields = level || onItsSide ? {} : fields;
  const [givenX, givenY] = [across(scope, 'rx'), down(scope, 'ry')];
  const radii = [
    Math.min(givenX || givenY, width / 2) * Math.sqrt(a * a + b * b),
    Math.min(givenY || givenX, height / 2) * Math.sqrt(c * c + d * d),
  ];
  const [radiusX = 0, radiusY = 0] = onItsSide && !level ? radii.reverse() : radii;
  own.corner_radius = Math.abs(radiusX - radiusY) < TOLERANCE ? written(radiusX) : writtenAll([radiusX, radiusY]);
  if (box && isSquare(box) && !own.d) own.proportions = 'equal';
  return { tag: 'rect', box, fields: own };
}

/** A circle is an ellipse too, or resizing one would read as one shape lost and another added. */
function ellipse(scope: Scope, prefix: string, radiusX: number, radiusY: number): Figure {
  const matrix = multiply(scope.matrix, [
    radiusX,
    0,
    0,
    radiusY,
    across(scope, `${prefix}cx`),
    down(scope, `${prefix}cy`),
  ]);
  const [halfWidth, halfHeight, slant] = ellipseOf(matrix);
  const [, , , , x, y] = matrix;
  const box: Box = [x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight];
  const fields: Fields = { centre_x: written(x), centre_y: written(y) };
  if (Math.abs(slant) > TOLERANCE) fields.slant = written(slant);
  else if (isSquare(box)) Object.assign(fields, { proportions: 'equal', radius: written(halfWidth) });
  return { tag: 'ellipse', box, fields };
}

function isSquare([left, top, right, bottom]: Box): boolean {
  return Math.abs(right - left - (bottom - top)) < TOLERANCE;
}

function image(scope: Scope): Figure {
  const link = linkOf(scope.node) ?? '';
  const data = link.slice(link.indexOf(',') + 1);
  const source = link.startsWith('data:') ? `embedded ${sha256(data.replace(/[ \t\r\n]+/g, '')).slice(0, 16)}` : link;
  const fields = { source, ...orientationFields(scope.matrix) };
  return { tag: 'image', box: placeBox(scope.matrix, areaOf(scope)), fields };
}
