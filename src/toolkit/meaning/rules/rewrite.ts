import type { Element, Pattern, Place, TreeNode } from '../../../kernel/index.js';
import { isElement } from '../../tree/elements.js';
import { rootPlace } from '../../tree/places.js';
import { RUN } from '../../tree/runs.js';
import { skimmed } from '../../tree/unparsed.js';
import { matcherOf, matchesTag } from './pattern.js';
import { byName } from '../../remembering.js';
import { setOwn } from '../../own-keys.js';

/** Gets an element whose children are already rewritten, and its place in the tree as it was. */
type Replace = (element: Element, place: Place) => TreeNode[];

/** A copy of the tree in which each element at `pattern` is replaced. Untouched subtrees are shared. */
export function rewrite(root: Element, pattern: Pattern, replace: Replace): Element {
  const [matches, mayMatter] = [matcherOf(pattern), mayMatchWithin(pattern)];
  // The loop stands alone: V8 optimises a long one with all that follows it, and would bail out of that on every call.
  const changedChildren = (place: Place): TreeNode[] | undefined => {
    const siblings = place.element.children;
    let children: TreeNode[] | undefined;
    for (let index = 0; index < siblings.length; index++) {
      const child = siblings[index]!;
      const replaced = mayMatter(child) ? visit({ element: child, parent: place, index }) : undefined;
      if (replaced) {
        children ??= siblings.slice(0, index);
        for (const node of replaced) children.push(node);
      } else children?.push(child);
    }
    return children;
  };
  const visit = (place: Place): TreeNode[] | undefined => {
    const children = changedChildren(place);
    const element = children ? withChildren(place.element, withoutMixedContent(children)) : place.element;
    const nodes = matches(place) ? replace(element, place) : children && [element];
    return nodes?.length === 1 && nodes[0] === place.element ? undefined : nodes;
  };
  const [only, ...others] = visit(rootPlace(root)) ?? [];
  return only !== undefined && isElement(only) && others.length === 0 ? only : root;
}

export function placesAt(root: Element, pattern: Pattern): Place[] {
  const [matches, found]: [(place: Place) => boolean, Place[]] = [matcherOf(pattern), []];
  const mayMatter = mayMatchWithin(pattern);
  const visit = (place: Place): void => {
    if (matches(place)) found.push(place);
    place.element.children.forEach((child, index) => {
      const element = isElement(child) ? skimmed(child) : child;
      if (mayMatter(element)) visit({ element, parent: place, index });
    });
  };
  visit(rootPlace(root));
  return found;
}

/** Most of a sheet is empty elements, which their tag rules out. */
function mayMatchWithin(pattern: Pattern): (node: TreeNode) => node is Element {
  const mayMatch = byName((tag) => matchesTag(pattern, tag) !== false);
  return (node): node is Element => isElement(node) && (node.children.length > 0 || mayMatch(node.name));
}

/** An element of a content view holds one string or only elements, so text beside elements becomes a `run`. */
export function withoutMixedContent(children: TreeNode[]): TreeNode[] {
  if (children.every(isElement)) return children;
  const joined: TreeNode[] = [];
  for (const child of children) {
    const last = joined.at(-1);
    if (typeof child === 'string' && typeof last === 'string') joined[joined.length - 1] = last + child;
    else if (child !== '') joined.push(child);
  }
  if (!joined.some(isElement)) return joined;
  return joined.map((child) => (isElement(child) ? child : { name: RUN, attributes: {}, children: [child] }));
}

export function withAttributes({ name, children }: Element, attributes: Iterable<readonly [string, string]>): Element {
  const own: Element['attributes'] = {};
  for (const [key, value] of attributes) setOwn(own, key, value);
  return { name, attributes: own, children };
}

export function withChildren({ name, attributes }: Element, children: TreeNode[]): Element {
  return { name, attributes, children };
}
