import type { Element, TreeNode } from '../../src/kernel/index.js';
import { element, isElement, normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { IDENTITY, transformed, type Matrix } from './geometry.js';
import { numbersIn, writtenAll } from './numbers.js';
import { boxSpace } from './paint.js';
import { borrowing, enter, type Fields, type Scope } from './scope.js';
import { Style } from './style.js';

/** Decodes the members under an element. */
export type Draw = (scope: Scope) => Element[];

const NAMES_ONLY = /^(?:id$|xmlns|inkscape:|sodipodi:)/;
const MARKER_SETTINGS = ['refX', 'refY', 'orient', 'markerWidth', 'markerHeight', 'viewBox'];

/** A member's clip, mask, filter, markers and patterns, each told in one value, so that its id means nothing. */
export function definitionFields(scope: Scope, marked: boolean, draw: Draw): Fields {
  const fields: Fields = {};
  const add = (field: string, property: string, tell: (definition: Element) => string): void => {
    const { page, style } = scope;
    const definition = style.get(property).startsWith('url(') ? page.source.find(style.get(property)) : undefined;
    const told = definition && borrowing(page, definition, () => tell(definition));
    if (!told) return;
    page.source.spend(Math.floor(told.length / 200));
    fields[field] = told;
  };
  const drawn = (definition: Element, matrix: Matrix): Element[] =>
    draw(enter({ ...scope, matrix, style: new Style() }, definition));
  const space = (units: string | undefined): Matrix => (units === 'objectBoundingBox' ? boxSpace(scope) : scope.matrix);
  const once = (tell: (definition: Element) => string) => (definition: Element) => {
    const { descriptions } = scope.page;
    if (!descriptions.has(definition)) descriptions.set(definition, tell(definition));
    return descriptions.get(definition) ?? '';
  };

  add('clip', 'clip-path', (clip) => told(drawn(clip, space(clip.attributes.clipPathUnits)), /^(?:fill|stroke|opa)/));
  add('mask', 'mask', (mask) => told(drawn(mask, space(mask.attributes.maskContentUnits))));
  // The filter's own attributes are the area that it needs, which editors compute. Zero is each `k`'s default.
  add(
    'filter',
    'filter',
    once((filter) => told(asWritten(filter).children).replace(/k[1-4]=0; /g, '')),
  );
  for (const place of marked ? ['start', 'mid', 'end'] : [])
    add(
      `marker_${place}`,
      `marker-${place}`,
      once((marker) => {
        const settings = MARKER_SETTINGS.map((name) => marker.attributes[name] ?? '-');
        return `${settings.join(' ')} ${told(drawn(marker, IDENTITY))}`;
      }),
    );
  for (const role of scope.node.name === 'g' ? [] : ['fill', 'stroke'])
    add(`${role}_pattern`, role, (server) => {
      if (server.name.endsWith('Gradient')) return '';
      const whole = scope.page.source.completed(server);
      if (server.name !== 'pattern') return told(asWritten(whole).children);
      const { x = '0', y = '0', width = '0', height = '0', patternTransform } = whole.attributes;
      const tile = [...numbersIn(`${x} ${y} ${width} ${height}`), ...transformed(scope.matrix, patternTransform)];
      return `${writtenAll(tile)} ${told(drawn(whole, IDENTITY))}`;
    });
  return fields;
}

/** Elements on one line, such as `rect(height=10; width=20)`. */
function told(nodes: TreeNode[], unwanted = /^$/): string {
  const parts = nodes.map((node) => {
    if (!isElement(node)) return node;
    const fields = Object.keys(node.attributes)
      .filter((name) => name !== 'locked' && !unwanted.test(name) && /^[ -~]+$/.test(name))
      .sort()
      .map((name) => `${name}=${node.attributes[name]}`);
    return `${node.name}(${[...fields, ...(node.children.length ? [told(node.children, unwanted)] : [])].join('; ')})`;
  });
  return parts.join(' ');
}

/** An element that no rule knows, without the names and the layout that a save changes. */
export function asWritten({ name, attributes, children }: Element): Element {
  const kept = Object.entries(attributes).filter(([key]) => !NAMES_ONLY.test(key));
  const mixed = children.some(isElement);
  const members = children.flatMap((child): TreeNode[] => {
    if (isElement(child)) return [asWritten(child)];
    const text = normalizeSpace(child);
    return !text ? [] : mixed ? [element('run', {}, [text])] : [text];
  });
  return element(name, Object.fromEntries(kept.map(([key, value]) => [key, normalizeSpace(value)])), members);
}
