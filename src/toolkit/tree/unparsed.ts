// A row of a large sheet stays a stretch of checked source until something looks into it. Most are never looked into:
// a decoder skims them, a diff skips them by identity, and a search asks only which names they hold.
import type { Element, TreeNode } from '../../kernel/index.js';
import { byName, remembered } from '../remembering.js';

export interface Unparsed {
  /** Each of these two gives the same object every time. */
  attributes(): Element['attributes'];
  children(): TreeNode[];
  /** An equal element, made quickly and not kept. Undefined once the children are parsed. */
  skim(): Element | undefined;
  /** An element with the same tags and attribute names, which many share. */
  readonly sample: Element | undefined;
  readonly source: string;
}

/** A subclass adds its private fields to the given object, which stays a plain one and so equals any other element. */
class Given {
  constructor(element: object) {
    return element;
  }
}

class LazyElement extends Given {
  static readonly #FIELDS: PropertyDescriptorMap & ThisType<LazyElement> = {
    attributes: {
      enumerable: true,
      get() {
        return this.#unparsed.attributes();
      },
    },
    children: {
      enumerable: true,
      get() {
        return this.#unparsed.children();
      },
    },
  };

  readonly #unparsed: Unparsed;

  constructor(name: string, unparsed: Unparsed) {
    super({ name });
    this.#unparsed = unparsed;
    Object.defineProperties(this, LazyElement.#FIELDS);
  }

  static unparsedOf(element: object): Unparsed | undefined {
    return #unparsed in element ? element.#unparsed : undefined;
  }
}

/** To its reader it is an element like any other. */
export function lazyElement(name: string, unparsed: Unparsed): Element {
  return new LazyElement(name, unparsed) as unknown as Element;
}

/** An equal element for one look. What it holds may be new objects each time, so none can be told by identity. */
export function skimmed(element: Element): Element {
  return LazyElement.unparsedOf(element)?.skim() ?? element;
}

/** The XML that an element was left as, if it was. Only its ASCII characters are sure to be right. */
export function sourceOf(element: Element): string | undefined {
  return LazyElement.unparsedOf(element)?.source;
}

/** An element with the same tags and attribute names all the way down, and any values. */
export function skeleton(element: Element): Element {
  return LazyElement.unparsedOf(element)?.sample ?? skimmed(element);
}

/** Lets a search skip an unparsed element in which no tag or attribute has a wanted name. It skips no other. */
export function lacksNames(isWanted: (name: string) => boolean): (element: Element) => boolean {
  const [wants, bySample] = [byName(isWanted), new WeakMap<Element, boolean>()];
  const holds = ({ name, attributes, children }: Element): boolean =>
    wants(name) ||
    Object.keys(attributes).some(wants) ||
    children.some((child) => typeof child !== 'string' && holds(child));
  return (element) => {
    const unparsed = LazyElement.unparsedOf(element);
    if (!unparsed) return false;
    const { sample } = unparsed;
    return !(sample ? remembered(bySample, sample, () => holds(sample)) : holds(skimmed(element)));
  };
}
