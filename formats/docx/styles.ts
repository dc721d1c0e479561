import type { Element } from '../../src/kernel/index.js';
import { firstChild } from '../../src/toolkit/tree/elements.js';
import { lookUp, membersOf, type Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import type { OoxmlPackage } from '../shared/ooxml/package.js';
import { paragraphFormat, tabStops } from '../shared/prose/formatting.js';
import { statedParagraph, statedRun, twips, valueOf } from './properties.js';

const LONGEST_CHAIN = 32;
export const MARKERS: Record<string, string> = {
  none: '',
  bullet: 'bullet',
  lowerLetter: 'a',
  upperLetter: 'A',
  lowerRoman: 'i',
  upperRoman: 'I',
};

/** A Word document's styles and lists. */
export class DocxStyles {
  readonly theme: Element | undefined;
  readonly defaults: Attributes;
  private readonly byId = new Map<string, Element>();
  private readonly resolved = new Map<string, Attributes>();
  private readonly begun = new Set<Element>();
  private readonly lists = new Map<string, Element>();

  constructor(ooxml: OoxmlPackage) {
    const main = ooxml.mainPart();
    const root = ooxml.relatedXml(main, 'styles');
    this.theme = ooxml.relatedXml(main, 'theme');
    for (const style of membersOf(root, 'w:style')) {
      const { 'w:type': type = '', 'w:styleId': id = '', 'w:default': isDefault = '' } = style.attributes;
      this.byId.set(`${type}/${id}`, style);
      if (isDefault === '1' || isDefault === 'true' || (id === 'Normal' && !this.byId.has(`${type}/`)))
        this.byId.set(`${type}/`, style);
    }
    for (const list of membersOf(ooxml.relatedXml(main, 'numbering'))) {
      this.lists.set(`${list.name}/${list.attributes['w:numId'] ?? list.attributes['w:abstractNumId'] ?? ''}`, list);
    }
    const defaults = firstChild(root, 'w:docDefaults');
    const holders = membersOf(defaults).map((holder) => this.stated(holder));
    this.defaults = holders.reduce((below, own) => ({ ...below, ...own }), { font_size: '10' });
  }

  /** What an element's `w:pPr` and `w:rPr` state. */
  stated(holder: Element | undefined): Attributes {
    return { ...statedParagraph(firstChild(holder, 'w:pPr')), ...statedRun(firstChild(holder, 'w:rPr'), this.theme) };
  }

  /** The style's ancestors, then itself. An unknown style is its type's default. */
  chain(type: string, id: string | undefined): Element[] {
    const chain: Element[] = [];
    let style = this.byId.get(`${type}/${id ?? ''}`) ?? this.byId.get(`${type}/`);
    while (style && chain.length < LONGEST_CHAIN && !chain.includes(style)) {
      chain.unshift(style);
      const parent = valueOf(style, 'w:basedOn');
      style = parent ? this.byId.get(`${type}/${parent}`) : undefined;
    }
    return chain;
  }

  properties(type: string, id: string | undefined): Attributes {
    const key = `${type}/${id ?? ''}`;
    const properties =
      this.resolved.get(key) ??
      this.chain(type, id).reduce<Attributes>((below, style) => ({ ...below, ...this.stated(style) }), {});
    this.resolved.set(key, properties);
    return properties;
  }

  /** A paragraph's attributes, from all the properties in force there. */
  paragraph(id: string | undefined, properties: Attributes): Attributes {
    const outline = integer(properties.outline, 9);
    const level = integer(properties.list_level, 0);
    const border = ['top', 'bottom', 'left', 'right'].filter((side) => properties[`border w:${side}`]).join(' ');
    const stops = Object.entries(properties)
      .filter(([key, kind]) => key.startsWith('tab ') && kind !== 'clear')
      .map(([key, kind]): [number, string] => [Number(key.slice(4)) / 20, kind]);
    const { marker, start, indent } = this.listed(properties.list, String(level));
    return paragraphFormat(
      { ...properties, starts_at: start, border, tabs: tabStops(new Map(stops)) },
      {
        style: valueOf(this.chain('paragraph', id).at(-1), 'w:name'),
        outline: outline < 9 ? outline + 1 : 0,
        marker,
        indent,
        level: level + 1,
      },
    );
  }

  /** The marker of an item. The first that is read of a list also has the number that it starts at, unless that is 1. */
  private listed(
    id: string | undefined,
    level: string,
  ): { marker?: string; start?: string; indent?: number | undefined } {
    const list = id ? this.lists.get(`w:num/${id}`) : undefined;
    const isOfLevel = (one: Element): boolean => one.attributes['w:ilvl'] === level;
    const override = membersOf(list, 'w:lvlOverride').find(isOfLevel);
    const definition = firstChild(override, 'w:lvl') ?? membersOf(this.definitionOf(list), 'w:lvl').find(isOfLevel);
    if (!definition) return {};
    const marker = lookUp(MARKERS, valueOf(definition, 'w:numFmt')) ?? '1';
    const start = valueOf(override, 'w:startOverride') ?? valueOf(definition, 'w:start') ?? '1';
    const isFirst = !this.begun.has(definition);
    this.begun.add(definition);
    const { 'w:left': left, 'w:start': opening } = firstChild(definition, 'w:pPr', 'w:ind')?.attributes ?? {};
    return {
      marker,
      indent: twips(left ?? opening),
      start: isFirst && marker && marker !== 'bullet' && start !== '1' ? start : '',
    };
  }

  /** A list may only name a list style, whose own list then defines it. */
  private definitionOf(list: Element | undefined): Element | undefined {
    const own = this.lists.get(`w:abstractNum/${valueOf(list, 'w:abstractNumId') ?? ''}`);
    const style = valueOf(own, 'w:numStyleLink');
    return style ? ([...this.lists.values()].find((one) => valueOf(one, 'w:styleLink') === style) ?? own) : own;
  }
}
