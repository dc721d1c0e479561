import type { Element } from '../../src/kernel/index.js';
import { childElements, element, firstChild } from '../../src/toolkit/tree/elements.js';
import type { OdfPackage } from '../shared/odf/package.js';
import { OdfStyles } from '../shared/odf/styles.js';
import { attributesAt, membersOf, opaque, present, type Attributes } from '../shared/office/attributes.js';
import { integer, points } from '../shared/office/measures.js';
import { Anchors } from '../shared/prose/anchors.js';
import { index, settled } from '../shared/prose/blocks.js';
import type { Budget } from '../shared/prose/budget.js';
import { paragraphFormat, type Standing } from '../shared/prose/formatting.js';
import { pageBreak, ParagraphBuilder } from '../shared/prose/paragraph.js';
import { givenName } from '../shared/prose/shapes.js';
import { readDrawing } from './drawing.js';
import { InlineReader, trackedChanges, type TrackedChanges } from './inline.js';
import { Look } from './look.js';
import { readTable } from './table.js';

/** Where paragraphs stand. In a shape they start from its look, which may depend on their level in a list. */
export interface Setting {
  shapeLook?: (level: number) => Look;
  list?: { style: string | undefined; level: number; labelled: boolean; start?: string | undefined };
}

const NOISE = /^(?:text:(?:soft-page-break|tracked-changes|number|change(?:-start|-end)?)|.*-decls?|office:forms)$/;

/** Reads the paragraphs, lists and tables of one part of an OpenDocument file. */
export class OdfText {
  readonly styles: OdfStyles;
  readonly changes: TrackedChanges;
  readonly anchors: Anchors;
  /** The page styles that paragraphs and tables start, in order. */
  readonly pageStyles: string[] = [];
  /** The effects on a slide's shapes, by their id. */
  animations = new Map<string, string>();
  private readonly defaults = new Map<string, Look>();
  private readonly formats = new Map<Look, Map<string, Attributes>>();

  constructor(
    readonly odf: OdfPackage,
    part: Element | undefined,
    readonly budget: Budget,
  ) {
    this.styles = new OdfStyles(odf, part);
    this.changes = trackedChanges(odf.body);
    this.anchors = new Anchors(odf.body, /^text:[ph]$/, 'text:name');
  }

  look(family: string): Look {
    const look = this.defaults.get(family) ?? new Look(this.styles, this.styles.properties(family, undefined));
    this.defaults.set(family, look);
    return look;
  }

  blocks(members: Element[], setting: Setting = {}): Element[] {
    return members.flatMap((member) => this.block(member, setting));
  }

  private block(source: Element, setting: Setting): Element[] {
    const { name } = source;
    if (name === 'text:p' || name === 'text:h') return this.paragraph(source, setting);
    if (name === 'text:list') return this.list(source, setting);
    if (name === 'text:section') return [this.section(source, setting)];
    if (name === 'table:table') {
      return this.withBreaks('table', source.attributes['table:style-name'], () => [readTable(this, source, setting)]);
    }
    if (name.startsWith('draw:')) return readDrawing(this, source);
    const entries = firstChild(source, 'text:index-body');
    if (entries) return this.index(entries);
    return NOISE.test(name) ? [] : [opaque(source)];
  }

  private paragraph(source: Element, setting: Setting): Element[] {
    const name = source.attributes['text:style-name'];
    const look = (setting.shapeLook?.(setting.list?.level ?? 1) ?? this.look('paragraph')).with('paragraph', name);
    const outline = source.name === 'text:h' ? integer(source.attributes['text:outline-level'], 1) : 0;
    return this.withBreaks('paragraph', name, () => {
      const builder = new ParagraphBuilder(this.format(look, name, outline, setting));
      new InlineReader(this, builder).read(source, look);
      return builder.finish();
    });
  }

  /** In a shape, a paragraph's border is that of the table cell around it. */
  private format(look: Look, name: string | undefined, outline: number, { list, shapeLook }: Setting): Attributes {
    const known = this.formats.get(look) ?? new Map<string, Attributes>();
    const key = JSON.stringify([outline, list]);
    const format =
      known.get(key) ??
      paragraphFormat(
        { ...look.paragraph(name), starts_at: list?.start, ...(shapeLook ? { border: '' } : {}) },
        {
          style: this.styles.displayName('paragraph', name),
          outline,
          ...this.listing(name, outline, list),
          level: list?.level ?? 1,
        },
      );
    this.formats.set(look, known.set(key, format));
    return format;
  }

  private listing(name: string | undefined, outline: number, list: Setting['list']): Standing {
    if (list ? !list.labelled : outline === 0) return {};
    const own = this.styles.inherited('paragraph', name, 'style:list-style-name');
    const headings = firstChild(this.odf.styles, 'office:styles', 'text:outline-style');
    const named = list && this.styles.find('text:list-style', list.style ?? own);
    const definition = named ?? (outline > 0 && own !== '' ? headings : undefined);
    const level = String(list?.level ?? outline);
    const kind = membersOf(definition).find(({ attributes }) => attributes['text:level'] === level);
    if (!kind) return outline > 0 ? {} : { marker: 'bullet' };
    const marker = /-(?:bullet|image)$/.test(kind.name) ? 'bullet' : kind.attributes['style:num-format'];
    return { marker, indent: indentOf(firstChild(kind, 'style:list-level-properties')) };
  }

  /** Items are flat: applications split and join the lists around them as they please. */
  private list(source: Element, setting: Setting): Element[] {
    const style = source.attributes['text:style-name'] ?? setting.list?.style;
    const level = (setting.list?.level ?? 0) + 1;
    const definition = membersOf(this.styles.find('text:list-style', style)).find(
      ({ attributes }) => attributes['text:level'] === String(level),
    );
    const continues =
      source.attributes['text:continue-numbering'] === 'true' || 'text:continue-list' in source.attributes;
    return childElements(source).flatMap((item, number) => {
      const start =
        item.attributes['text:start-value'] ??
        (number === 0 && !continues ? definition?.attributes['text:start-value'] : undefined);
      const members = childElements(item).filter(({ name }) => !NOISE.test(name));
      return members.flatMap((member, place) => {
        const labelled = place === 0 && item.name === 'text:list-item';
        const list = {
          style: item.attributes['text:style-override'] ?? style,
          level,
          labelled,
          start: labelled && start !== '1' ? start : undefined,
        };
        return this.block(member, { ...setting, list });
      });
    });
  }

  private section(source: Element, setting: Setting): Element {
    const style = this.styles.find('section', source.attributes['text:style-name']);
    const columns = integer(attributesAt(style, 'style:section-properties', 'style:columns')['fo:column-count'], 1);
    const attributes = present({
      name: givenName(source.attributes['text:name']),
      columns: columns > 1 ? String(columns) : '',
      hidden:
        source.attributes['text:display'] === 'none' || source.attributes['text:is-hidden'] === 'true' ? 'true' : '',
    });
    return element('section', attributes, settled(this.blocks(childElements(source), setting)));
  }

  private index(body: Element): Element[] {
    const title = this.blocks(membersOf(firstChild(body, 'text:index-title')));
    return [...title, index(this.blocks(childElements(body).filter(({ name }) => name !== 'text:index-title')))];
  }

  private withBreaks(family: string, name: string | undefined, read: () => Element[]): Element[] {
    const properties = this.styles.properties(family, name);
    const pageStyle = this.styles.find(family, name)?.attributes['style:master-page-name'];
    if (pageStyle) this.pageStyles.push(pageStyle);
    const breaks = (kind: string | undefined): Element[] =>
      kind === 'page' || kind === 'column' ? [pageBreak(kind)] : [];
    return [
      ...breaks(pageStyle ? 'page' : properties[`${family}/fo:break-before`]),
      ...read(),
      ...breaks(properties[`${family}/fo:break-after`]),
    ];
  }
}

/** A list's level gives its indent in one of two ways. */
function indentOf(level: Element | undefined): number {
  const { 'text:space-before': before, 'text:min-label-width': label } = level?.attributes ?? {};
  const margin = points(attributesAt(level, 'style:list-level-label-alignment')['fo:margin-left']);
  return margin ?? (points(before) ?? 0) + (points(label) ?? 0);
}
