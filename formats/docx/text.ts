import type { Element } from '../../src/kernel/index.js';
import { firstChild } from '../../src/toolkit/tree/elements.js';
import { opaque, type Attributes } from '../shared/office/attributes.js';
import type { DrawingPart } from '../shared/ooxml/drawing.js';
import { Anchors } from '../shared/prose/anchors.js';
import { index } from '../shared/prose/blocks.js';
import { pageBreak, ParagraphBuilder } from '../shared/prose/paragraph.js';
import { contentOf } from './content.js';
import { Fields } from './fields.js';
import { InlineReader } from './inline.js';
import { statedParagraph, valueOf } from './properties.js';
import type { DocxStyles } from './styles.js';
import { readTable } from './table.js';

/** A footnote, an endnote or a comment, with the reader of its part. */
export type Notes = Map<string, [DocxText, Element]>;

/** Reads the paragraphs and tables of one part of a Word document. */
export class DocxText {
  readonly fields: Fields;
  /** Each section's `w:sectPr`, with the break that ends it. */
  readonly sections: [properties: Element, ending: Element][] = [];

  constructor(
    readonly part: DrawingPart,
    readonly styles: DocxStyles,
    readonly notes: Notes = new Map(),
  ) {
    const { ooxml } = part;
    this.fields = new Fields(new Anchors(ooxml.peek(ooxml.mainPart()), /^w:p$/, 'w:name'));
  }

  /** `ofTable` is what the table's style gives the paragraphs of this cell. */
  blocks(parent: Element | undefined, ofTable: Attributes = {}): Element[] {
    const blocks: Element[][] = [];
    let entries: Element[][] = [];
    for (const source of contentOf(parent)) {
      const [wasInIndex, begun] = [this.fields.openIndexes > 0, this.fields.indexesBegun];
      const made = this.block(source, ofTable);
      if (wasInIndex || this.fields.indexesBegun > begun) entries.push(made);
      else blocks.push(made);
      if (entries.length > 0 && this.fields.openIndexes === 0) {
        blocks.push([index(entries.flat())]);
        entries = [];
      }
    }
    return [...blocks, ...entries].flat();
  }

  private block(source: Element, ofTable: Attributes): Element[] {
    if (source.name === 'w:p') return this.paragraph(source, ofTable);
    return [source.name === 'w:tbl' ? readTable(this, source) : opaque(source)];
  }

  private paragraph(source: Element, ofTable: Attributes): Element[] {
    const direct = firstChild(source, 'w:pPr');
    const id = valueOf(direct, 'w:pStyle');
    const inherited = { ...this.styles.defaults, ...ofTable, ...this.styles.properties('paragraph', id) };
    const properties: Attributes = { ...inherited, ...statedParagraph(direct), mark_change: markChange(direct) };
    const builder = new ParagraphBuilder(this.styles.paragraph(id, properties));
    if (properties.new_page) builder.breakAt('page');
    new InlineReader(this, builder, inherited).read(source);
    const section = firstChild(direct, 'w:sectPr');
    if (!section) return builder.finish();
    const ending = pageBreak('page');
    this.sections.push([section, ending]);
    return [...builder.finish(), ending];
  }
}

/** A tracked change to the paragraph's end, or to its formatting. */
function markChange(direct: Element | undefined): string {
  if (firstChild(direct, 'w:rPr', 'w:del')) return 'deleted';
  if (firstChild(direct, 'w:rPr', 'w:ins')) return 'inserted';
  return firstChild(direct, 'w:pPrChange') ? 'formatted' : '';
}
