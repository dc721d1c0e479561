import type { Element } from '../../src/kernel/index.js';
import { childElements, element, firstChild, isElement, wholeText } from '../../src/toolkit/tree/elements.js';
import { writtenChildren } from '../../src/toolkit/tree/written-children.js';
import { lookUp, membersOf, opaque, present } from '../shared/office/attributes.js';
import { hexColour, integer, points } from '../shared/office/measures.js';
import { cell, index, note, table, tableRow } from '../shared/prose/blocks.js';
import { comment, field, ParagraphBuilder, plainText } from '../shared/prose/paragraph.js';
import { embeddedHash } from '../shared/prose/pictures.js';
import { boxAttributes, shape } from '../shared/prose/shapes.js';
import { AbwStyles, linedSides, paragraphOf, propsOf, runOf, type Props } from './styles.js';

const FIELDS: Record<string, string> = {
  page_number: 'page number',
  page_count: 'page count',
  word_count: 'word count',
  file_name: 'file name',
  meta_title: 'title',
  meta_creator: 'author',
  page_ref: 'reference',
};
/** The numbers of list items and notes. A tab follows those that open a paragraph. */
const LABEL = /^(?:list_label|(?:foot|end)note_(?:ref|anchor))$/;

interface Around {
  props: Props;
  link?: string | undefined;
  change?: string | undefined;
}

/** Reads the paragraphs, tables and frames of an ABW document. */
export class AbwText {
  private readonly styles: AbwStyles;
  private readonly hashes: Map<string | undefined, string>;
  private afterLabel = false;

  constructor(root: Element) {
    this.styles = new AbwStyles(root);
    const data = membersOf(firstChild(root, 'data'));
    this.hashes = new Map(data.map((one) => [one.attributes.name, embeddedHash(wholeText(one))]));
  }

  blocks(parent: Element): Element[] {
    return childElements(parent).flatMap((source) => {
      if (source.name === 'p') return this.paragraph(source);
      if (source.name === 'frame') return this.frame(source);
      return [source.name === 'table' ? this.table(source) : source.name === 'toc' ? index([]) : opaque(source)];
    });
  }

  private paragraph(source: Element): Element[] {
    const props = this.styles.over(this.styles.named('Normal'), source);
    const builder = new ParagraphBuilder(paragraphOf(source, props));
    this.afterLabel = false;
    this.inline(source, builder, { props, change: changeOf(source) });
    return builder.finish();
  }

  private inline(parent: Element, builder: ParagraphBuilder, around: Around): void {
    const format = runOf(around.props);
    for (const child of writtenChildren(parent)) {
      if (isElement(child) && child.name !== 'br') this.member(child, builder, around);
      else {
        const text = isElement(child) ? '\n' : child.replaceAll('\n', '');
        builder.text(this.afterLabel ? text.replace(/^\t/, '') : text, format, around.link, around.change);
        this.afterLabel &&= text === '';
      }
    }
  }

  private member(source: Element, builder: ParagraphBuilder, around: Around): void {
    const { name, attributes } = source;
    const { type = '' } = attributes;
    if (name === 'c' || name === 'a') {
      const props = this.styles.over(around.props, source);
      this.inline(source, builder, {
        props,
        link: attributes['xlink:href'] ?? around.link,
        change: changeOf(source) ?? around.change,
      });
    } else if (name === 'ann') {
      builder.startMark(`comment ${attributes.annotation ?? ''}`);
      this.inline(source, builder, around);
      builder.endMark(`comment ${attributes.annotation ?? ''}`);
    } else if (name === 'annotate') {
      const made = comment(plainText(this.blocks(source)), propsOf(source).get('annotation-author'));
      builder.attach(made, `comment ${attributes['annotation-id'] ?? ''}`);
    } else if (name === 'bookmark') {
      if (type === 'start') builder.bookmark(attributes.name ?? '', `bookmark ${attributes.name ?? ''}`);
      else builder.endMark(`bookmark ${attributes.name ?? ''}`);
    } else if (name === 'pbr' || name === 'cbr') builder.breakAt(name === 'pbr' ? 'page' : 'column');
    else if (name === 'field' && LABEL.test(type)) this.afterLabel = !type.endsWith('_ref');
    else builder.inline(this.object(source));
  }

  private object(source: Element): Element {
    const { name, attributes } = source;
    const { type = '' } = attributes;
    if (name === 'foot' || name === 'endnote') return note(name === 'foot' ? 'footnote' : name, this.blocks(source));
    if (name === 'field') return field(lookUp(FIELDS, type) ?? /^(?:date|time)/.exec(type)?.[0] ?? type);
    if (name !== 'image')
      return opaque({ ...source, attributes: present({ hash: this.hashes.get(attributes.dataid) }) });
    const props = propsOf(source);
    const box = boxAttributes({ width: points(props.get('width')), height: points(props.get('height')) });
    return element('image', present({ hash: this.hashes.get(attributes.dataid), alt: attributes.alt, ...box }));
  }

  private frame(source: Element): Element[] {
    const props = propsOf(source);
    const [x, y, width, height] = ['xpos', 'ypos', 'frame-width', 'frame-height'].map((key) => points(props.get(key)));
    const box = { x, y, width, height };
    const wrap = props.get('wrap-mode')?.startsWith('wrapped') ? 'around' : 'through';
    const hash = this.hashes.get(source.attributes['strux-image-dataid'] ?? '');
    if (hash) return [element('image', { hash, wrap, ...boxAttributes(box) })];
    const line = linedSides(props, '1').length > 0 ? '#000000' : undefined;
    return shape(
      { kind: 'rectangle', box, fill: hexColour(props.get('background-color')), line },
      { wrap },
      this.blocks(source),
    );
  }

  /** Cells come in one list, each with the lines of the grid that it lies between. */
  private table(source: Element): Element {
    const rows = new Map<number, Element[]>();
    let borders = false;
    for (const member of childElements(source, 'cell')) {
      const props = propsOf(member);
      const [top = 0, bottom = 0, left = 0, right = 0] = ['top', 'bot', 'left', 'right'].map((side) =>
        integer(props.get(`${side}-attach`), 0),
      );
      const look = { columns: right - left, rows: bottom - top, fill: hexColour(props.get('background-color')) };
      const row = rows.get(top) ?? [];
      rows.set(top, row);
      row.push(cell(look, this.blocks(member)));
      borders ||= linedSides(props, '1').length > 0;
    }
    const widths = (propsOf(source).get('table-column-props') ?? '').split('/').filter(Boolean);
    return table(
      [...rows.values()].map((cells) => tableRow(cells)),
      widths.map(points),
      borders,
    );
  }
}

/** `revision` lists what each revision did: `2` or `+2` inserts, `-2` deletes, `!2` formats. */
function changeOf({ attributes: { revision = '' } }: Element): string | undefined {
  return /(?:^|,)-[0-9]/.test(revision) ? 'deleted' : /^\+?[0-9]/.test(revision) ? 'inserted' : undefined;
}
