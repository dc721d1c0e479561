import type { Element, TreeNode } from '../../kernel/index.js';

export function element(name: string, attributes: Record<string, string> = {}, children: TreeNode[] = []): Element {
  return { name, attributes, children };
}

export function isElement(node: TreeNode): node is Element {
  return typeof node !== 'string';
}

/** An attribute that the element itself holds, so that `constructor` is a name like any other. */
export function attribute(owner: Element, name: string): string | undefined {
  return Object.hasOwn(owner.attributes, name) ? owner.attributes[name] : undefined;
}

export function childElements(parent: Element, name?: string): Element[] {
  return parent.children.filter(
    (child): child is Element => isElement(child) && (name === undefined || child.name === name),
  );
}

/** The first element reached by following these tags down. */
export function firstChild(parent: Element | undefined, ...names: string[]): Element | undefined {
  let found = parent;
  for (const name of names) {
    found = found?.children.find((child): child is Element => isElement(child) && child.name === name);
  }
  return found;
}

/** The elements under `parent`, in document order. */
export function descendants(parent: Element, name?: string, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (!isElement(child)) continue;
    if (name === undefined || child.name === name) found.push(child);
    descendants(child, name, found);
  }
  return found;
}

/** XPath's `string()`: every text node in and under `node`, with nothing between them. */
export function wholeText(node: TreeNode): string {
  if (!isElement(node)) return node;
  const { children } = node;
  return children.length === 1 ? wholeText(children[0]!) : children.map(wholeText).join('');
}

export function ownText(owner: Element): string {
  let text = '';
  for (const child of owner.children) if (typeof child === 'string') text += child;
  return text;
}

/** XPath's `normalize-space()`. A no-break space is not whitespace there. */
export function normalizeSpace(text: string): string {
  return text.replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, '');
}
