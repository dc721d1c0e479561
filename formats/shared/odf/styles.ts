import type { Element } from '../../../src/kernel/index.js';
import { childElements, firstChild } from '../../../src/toolkit/tree/elements.js';
import { localName, type Attributes } from '../office/attributes.js';
import { fraction, points, rounded } from '../office/measures.js';
import type { OdfPackage } from './package.js';

const LONGEST_CHAIN = 32;
const FONT_SIZE = 'text/fo:font-size';

/**
 * The styles that one part can name. Properties are keyed by their group and name: `fo:color` in a style's
 * `style:text-properties` is `text/fo:color`. Each part has automatic styles of its own, with names that clash.
 */
export class OdfStyles {
  private readonly definitions = new Map<string, Element>();
  private readonly automatic = new Set<Element>();
  private readonly resolved = new Map<string, Attributes>();

  constructor(odf: OdfPackage, part: Element | undefined = odf.content) {
    const automatic = firstChild(part, 'office:automatic-styles');
    const fonts = firstChild(part, 'office:font-face-decls');
    for (const holder of [fonts, firstChild(odf.styles, 'office:styles'), automatic]) {
      for (const style of holder ? childElements(holder) : []) {
        const name = style.attributes['style:name'] ?? style.attributes['draw:name'] ?? '';
        this.definitions.set(`${kindOf(style)}/${name}`, style);
        if (holder === automatic) this.automatic.add(style);
      }
    }
  }

  /** `kind` is a family such as `paragraph`, `data` for number formats, or a tag such as `text:list-style`. */
  find(kind: string, name: string | undefined): Element | undefined {
    return name === undefined ? undefined : this.definitions.get(`${kind}/${name}`);
  }

  /** The style, then its ancestors. */
  chain(family: string, name: string | undefined): Element[] {
    const chain: Element[] = [];
    let style = name ? this.find(family, name) : undefined;
    while (style && chain.length < LONGEST_CHAIN && !chain.includes(style)) {
      chain.push(style);
      style = this.find(family, style.attributes['style:parent-style-name']);
    }
    return chain;
  }

  /** The nearest value of a style's own attribute, such as `style:data-style-name`. */
  inherited(family: string, name: string | undefined, attribute: string): string | undefined {
    return this.chain(family, name).find((style) => attribute in style.attributes)?.attributes[attribute];
  }

  /** The name that a user sees for the nearest style that isn't automatic. */
  displayName(family: string, name: string | undefined): string | undefined {
    const named = this.chain(family, name).find((style) => !this.automatic.has(style));
    return named?.attributes['style:display-name'] ?? named?.attributes['style:name'];
  }

  /** What the style gives, with its ancestors and the family's defaults. */
  properties(family: string, name: string | undefined): Attributes {
    const key = `${family}/${name ?? ''}`;
    let properties = this.resolved.get(key);
    if (!properties) {
      const defaults = this.find(family, '');
      properties = this.over(defaults ? this.layer({}, defaults) : {}, family, name);
      this.resolved.set(key, properties);
    }
    return properties;
  }

  /** `base` with the style and its ancestors laid over it, as a span lies over its paragraph. */
  over(base: Attributes, family: string, name: string | undefined): Attributes {
    return this.chain(family, name).reduceRight((below, style) => this.layer(below, style), base);
  }

  /** A font is named in two ways and a size may be relative: both come out as `fo:font-family` and `fo:font-size`. */
  private layer(below: Attributes, style: Element): Attributes {
    const own = ownProperties(style);
    const fontName = own['text/style:font-name'];
    if (fontName !== undefined) {
      own['text/fo:font-family'] = this.find('style:font-face', fontName)?.attributes['svg:font-family'] ?? fontName;
    }
    if ('text/fo:color' in own) {
      own['text/style:use-window-font-color'] ??= 'false';
      own['text/loext:opacity'] ??= '100%';
    }
    const scale = fraction(own[FONT_SIZE]);
    if (scale !== undefined) own[FONT_SIZE] = `${rounded((points(below[FONT_SIZE]) ?? 12) * scale, 1)}pt`;
    return { ...below, ...own };
  }
}

export function ownProperties(style: Element): Attributes {
  const properties: Attributes = {};
  for (const group of childElements(style)) {
    if (!group.name.endsWith('-properties')) continue;
    const prefix = localName(group.name).slice(0, -'-properties'.length);
    for (const [name, value] of Object.entries(group.attributes)) properties[`${prefix}/${name}`] = value;
  }
  return properties;
}

function kindOf(style: Element): string {
  return style.name.startsWith('number:') ? 'data' : (style.attributes['style:family'] ?? style.name);
}
