// The rows of a sheet, or at least its cells, differ only in their values. So one element that was checked gives a
// pattern, and a single match then both checks another and finds its values.
import type { Element, TreeNode } from '../../src/kernel/index.js';
import { decodeReferences } from './references.js';
import { parseStartTag, preservesSpace, withoutLayout } from './parse-pieces.js';

const VALUE = '([^<"&\\t\\n]*)';
const TEXT = '([^<>&]+)';
const START_TAG = /<[^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*>/y;
const LONGEST_SAMPLE = 6000;
const GREATEST_HEIGHT = 4;
const SHAPES_AT_A_DEPTH = 12;

export interface Shape {
  pattern: RegExp;
  /** With all its whitespace. */
  sample: Element;
  elements: number;
  attributes: number;
  height: number;
}

interface Level {
  /** The last one that matched comes first. */
  shapes: Shape[];
  learnt: number;
  misses: number;
}

/** The shapes that are common at each depth of one document. */
export class Shapes {
  /** Where the element that was last found or read ends. */
  end = 0;
  private readonly levels: Level[] = [];

  find(text: string, start: number, depth: number): Shape | undefined {
    const shapes = this.levels[depth]?.shapes ?? [];
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index]!;
      shape.pattern.lastIndex = start;
      if (!shape.pattern.test(text)) continue;
      this.end = shape.pattern.lastIndex;
      if (index > 0) shapes.copyWithin(1, 0, index)[0] = shape;
      return shape;
    }
    return undefined;
  }

  /** Of a checked element that had no known shape. A pattern is costly to compile, so ever fewer are learnt. */
  missed(text: string, start: number, end: number, depth: number): void {
    const level = (this.levels[depth] ??= { shapes: [], learnt: 0, misses: 0 });
    if (++level.misses < 4 + level.learnt ** 2 || end - start > LONGEST_SAMPLE) return;
    level.misses = 0;
    level.learnt++;
    const shape = shapeOf(this.read(text, start, depth, true));
    shape.pattern.lastIndex = start;
    if (shape.height > GREATEST_HEIGHT || !shape.pattern.test(text)) return;
    level.shapes = [shape, ...level.shapes].slice(0, SHAPES_AT_A_DEPTH);
  }

  /** Reads a checked element that holds only tags and text. */
  read(text: string, start: number, depth: number, inherited: boolean, shape = this.find(text, start, depth)): Element {
    if (shape) {
      shape.pattern.lastIndex = start;
      const values = shape.pattern.exec(text)!;
      this.end = shape.pattern.lastIndex;
      taken = 0;
      return filled(shape.sample, values, inherited);
    }
    START_TAG.lastIndex = start;
    START_TAG.test(text);
    this.end = START_TAG.lastIndex;
    const { name, attributes } = parseStartTag(text.slice(start, this.end));
    const [preserve, children]: [boolean, TreeNode[]] = [preservesSpace(attributes, inherited), []];
    for (let isOpen = text[this.end - 2] !== '/'; isOpen;) {
      const next = text.indexOf('<', this.end);
      if (next > this.end) children.push(decodeReferences(text.slice(this.end, next)));
      isOpen = text[next + 1] !== '/';
      if (isOpen) children.push(this.read(text, next, depth + 1, preserve));
      else this.end = text.indexOf('>', next) + 1;
    }
    return { name, attributes, children: withoutLayout(children, preserve) };
  }
}

/** How many of a match's values `filled` has used. */
let taken = 0;

function filled(sample: Element, values: string[], inherited: boolean): Element {
  const attributes = { ...sample.attributes };
  let preserve = inherited;
  for (const key in attributes) {
    attributes[key] = values[++taken]!;
    if (key === 'xml:space') preserve = preservesSpace(attributes, inherited);
  }
  const children = sample.children.slice();
  let hasText = false;
  for (let index = 0; index < children.length; index++) {
    const child = children[index]!;
    hasText ||= typeof child === 'string';
    children[index] = typeof child === 'string' ? values[++taken]! : filled(child, values, preserve);
  }
  return { name: sample.name, attributes, children: hasText ? withoutLayout(children, preserve) : children };
}

function shapeOf(sample: Element): Shape {
  const counts = { elements: 0, attributes: 0, height: 0 };
  const escaped = (name: string): string => name.replaceAll('.', '\\.');
  function patternOf(node: TreeNode, height: number): string {
    if (typeof node === 'string') return TEXT;
    const keys = Object.keys(node.attributes);
    counts.elements++;
    counts.attributes += keys.length;
    counts.height = Math.max(counts.height, height);
    const opening = `<${escaped(node.name)}${keys.map((key) => ` ${escaped(key)}="${VALUE}"`).join('')}`;
    const closing = `</${escaped(node.name)}>`;
    if (node.children.length === 0) return `${opening}(?: ?/>|>${closing})`;
    return `${opening}>${node.children.map((child) => patternOf(child, height + 1)).join('')}${closing}`;
  }
  return { pattern: new RegExp(patternOf(sample, 1), 'y'), sample, ...counts };
}
