import type { Element } from '../../src/kernel/index.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { transformed, type Box, type Matrix } from './geometry.js';
import { lengthOf } from './numbers.js';
import type { Source } from './source.js';
import type { Style } from './style.js';
import type { Lineage, Stylesheet } from './stylesheet.js';

export type Fields = Record<string, string>;

/** What all of a drawing's elements share. */
export interface Page {
  source: Source;
  sheet: Stylesheet;
  width: number;
  height: number;
  /** The size of one user unit. */
  millimetres: number;
  /** The definitions being drawn, which must not be entered again. */
  entered: Set<Element>;
  /** The descriptions that don't depend on who uses the definition. */
  descriptions: Map<Element, string>;
}

/** An element with all that it takes from those around it. */
export interface Scope extends Lineage {
  page: Page;
  style: Style;
  /** From the element's own coordinates to the page's. */
  matrix: Matrix;
  depth: number;
}

/** A member of the content view in the making. */
export interface Figure {
  tag: string;
  fields: Fields;
  box: Box | undefined;
  children?: Element['children'];
}

export function enter(parent: Scope, node: Element): Scope {
  const { page } = parent;
  const { limits } = page.source;
  if (parent.depth > limits.depth) throw pastLimit('depth', limits.depth);
  if (page.entered.size > 0) page.source.spend(costOf(node));
  const style = parent.style.of({ node, parent }, page.sheet);
  const matrix = transformed(parent.matrix, node.attributes.transform);
  return { page, node, parent, style, matrix, depth: parent.depth + 1 };
}

/** An embedded picture is only hashed, which costs less than reading a path of its length. */
function costOf({ attributes, children }: Element): number {
  let size = 0;
  for (const part of [...Object.values(attributes), ...children])
    size += typeof part !== 'string' ? 1 : part.startsWith('data:') ? Math.floor(part.length / 20) : [...part].length;
  return 20 + Math.floor(size / 10);
}

/** Draws a definition for one who uses it, unless that would go round in a circle. */
export function borrowing<Result>(page: Page, definition: Element, draw: () => Result): Result | undefined {
  if (page.entered.has(definition)) return undefined;
  page.entered.add(definition);
  const result = draw();
  page.entered.delete(definition);
  return result;
}

export function across({ node, page, style }: Scope, name: string, fallback = 0): number {
  return lengthOf(node.attributes[name], fallback, page.width, style.fontSize);
}

export function down({ node, page, style }: Scope, name: string, fallback = 0): number {
  return lengthOf(node.attributes[name], fallback, page.height, style.fontSize);
}

/** The area that `x`, `y`, `width` and `height` give, in the element's own coordinates. */
export function areaOf(scope: Scope): Box {
  const [x, y] = [across(scope, 'x'), down(scope, 'y')];
  return [x, y, x + across(scope, 'width'), y + down(scope, 'height')];
}
