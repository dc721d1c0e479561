import type { Element, RuleOf, TreeNode } from '../../../kernel/index.js';
import { attribute, childElements, isElement, ownText } from '../../tree/elements.js';
import { matcherOf } from './pattern.js';
import { rewrite, withAttributes, withChildren } from './rewrite.js';

/** `<entry><title>Dune</title><when y="1965"/></entry>` becomes `<entry title="Dune" when.y="1965"/>`. */
export function field(root: Element, { at, named_by: namedBy }: RuleOf<'field'>): Element {
  const matches = matcherOf(at);
  return rewrite(root, '*', (parent, place) => {
    const isField = (node: TreeNode, index: number): node is Element =>
      isElement(node) && matches({ element: node, parent: place, index });
    const fields = parent.children.filter(isField);
    if (fields.length === 0) return [parent];
    const values: [string, string][] = Object.entries(parent.attributes);
    for (const one of fields) flatten(one, (namedBy && attribute(one, namedBy)) || one.name, values, namedBy);
    const children = parent.children.filter((node, index) => !isField(node, index));
    return [withChildren(withAttributes(parent, numberRepeats(values)), children)];
  });
}

function flatten(element: Element, name: string, values: [string, string][], namedBy?: string): void {
  const known = values.length;
  const text = ownText(element);
  if (text) values.push([name, text]);
  for (const [key, value] of Object.entries(element.attributes)) {
    if (key !== namedBy) values.push([key === 'value' ? name : `${name}.${key}`, value]);
  }
  const children = childElements(element);
  const isList = children.every((child) => child.name === children[0]?.name);
  for (const child of children) flatten(child, isList ? name : `${name}.${child.name}`, values);
  if (values.length === known) values.push([name, '']);
}

function numberRepeats(values: [string, string][]): [string, string][] {
  const seen = new Map<string, number>();
  return values.map(([name, value]) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return [count === 1 ? name : `${name}#${count}`, value];
  });
}
