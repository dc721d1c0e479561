import { UnreadableError, type Element, type Limits } from '../../src/kernel/index.js';
import { attribute, descendants, element, isElement } from '../../src/toolkit/tree/elements.js';

const PREFIXES = new Map([
  ['http://www.w3.org/2000/svg', ''],
  ['http://www.w3.org/1999/xlink', 'xlink:'],
  ['http://www.inkscape.org/namespaces/inkscape', 'inkscape:'],
  ['http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd', 'sodipodi:'],
]);
const REFERENCE = /^(?:url\(["' ]*)?#([^"') ]+)/;
const LONGEST_CHAIN = 16;

/** The file being decoded: its elements by id, and how much work its references and style rules may still cause. */
export class Source {
  readonly root: Element;
  readonly elements: Element[];
  private readonly byId = new Map<string, Element>();
  private budget: number;

  constructor(
    root: Element,
    readonly limits: Limits,
  ) {
    this.root = withUsualPrefixes(root);
    this.elements = descendants(this.root);
    for (const node of this.elements) {
      const { id } = node.attributes;
      if (id !== undefined && !this.byId.has(id)) this.byId.set(id, node);
    }
    this.budget = 2 * limits.elements;
  }

  /** What `#id` or `url(#id)` stands for. */
  find(reference: string | undefined): Element | undefined {
    const id = REFERENCE.exec(reference ?? '')?.[1];
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** A gradient or a pattern with what it takes from those that it links to. */
  completed(node: Element): Element {
    let { attributes, children } = node;
    let next = this.find(linkOf(node));
    for (let step = 0; next && step < LONGEST_CHAIN; step++) {
      attributes = { ...next.attributes, ...attributes };
      if (!children.some(isElement)) children = next.children;
      next = this.find(linkOf(next));
    }
    this.spend(1 + Object.keys(attributes).length + children.length);
    return element(node.name, attributes, children);
  }

  spend(work: number): void {
    this.budget -= work;
    if (this.budget < 0)
      throw new UnreadableError(
        'too_many',
        `its clones, definitions and style rules unfold past the limit elements (${this.limits.elements})`,
      );
  }
}

export function linkOf(node: Element): string | undefined {
  return attribute(node, 'href') ?? attribute(node, 'xlink:href');
}

/** A script may write `ns0:rect` and `ns1:label`. */
function withUsualPrefixes(root: Element): Element {
  const renames = new Map<string, string>();
  for (const [name, value] of Object.entries(root.attributes)) {
    const usual = PREFIXES.get(value);
    if (name.startsWith('xmlns:') && usual !== undefined && usual !== `${name.slice(6)}:`)
      renames.set(`${name.slice(6)}:`, usual);
  }
  const rename = (name: string): string => {
    const end = name.indexOf(':') + 1;
    return (renames.get(name.slice(0, end)) ?? name.slice(0, end)) + name.slice(end);
  };
  const rewrite = (node: Element): Element =>
    element(
      rename(node.name),
      Object.fromEntries(Object.entries(node.attributes).map(([name, value]) => [rename(name), value])),
      node.children.map((child) => (isElement(child) ? rewrite(child) : child)),
    );
  const onlyDeclared = renames.size === 1 && renames.has('svg:') && root.name === 'svg';
  const unused = onlyDeclared && !descendants(root).some(({ name }) => name.startsWith('svg:'));
  return renames.size === 0 || unused ? root : rewrite(root);
}
