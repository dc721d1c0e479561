import type { Element } from '../../src/kernel/index.js';
import { element, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { lookUp, opaque, type Attributes } from '../shared/office/attributes.js';
import { chosenChildren } from '../shared/ooxml/drawing.js';
import { note } from '../shared/prose/blocks.js';
import { comment, fieldLook, plainText, type ParagraphBuilder } from '../shared/prose/paragraph.js';
import { readDrawing } from './drawing.js';
import { readEquation } from './equation.js';
import { formState } from './forms.js';
import { runOver, statedRun, valueOf } from './properties.js';
import type { DocxText } from './text.js';

const CHARACTERS: Record<string, string> = {
  'w:tab': '\t',
  'w:ptab': '\t',
  'w:br': '\n',
  'w:cr': '\n',
  'w:noBreakHyphen': '\u2011',
  'w:softHyphen': '\u00ad',
};
const CHANGES: Record<string, string> = {
  'w:ins': 'inserted',
  'w:moveTo': 'inserted',
  'w:del': 'deleted',
  'w:moveFrom': 'deleted',
};
const NOISE_IN_RUN = /^w:(?:rPr|lastRenderedPageBreak|\w+Ref|delInstrText)$/;

interface Around {
  link?: string | undefined;
  change?: string | undefined;
}

/** Reads what one paragraph holds. */
export class InlineReader {
  constructor(
    private readonly text: DocxText,
    private readonly builder: ParagraphBuilder,
    private readonly inherited: Attributes,
  ) {}

  read(parent: Element, around: Around = {}): void {
    for (const source of chosenChildren(parent)) {
      const { name, attributes } = source;
      const id = attributes['w:id'] ?? '';
      if (name === 'w:r') this.run(source, around);
      else if (name === 'w:hyperlink') this.read(source, { ...around, link: this.address(attributes) });
      else if (name === 'w:fldSimple') this.simpleField(source, around);
      else if (name === 'w:bookmarkStart') this.builder.bookmark(attributes['w:name'] ?? '', `bookmark ${id}`);
      else if (name === 'w:bookmarkEnd') this.builder.endMark(`bookmark ${id}`);
      else if (name === 'w:commentRangeStart') this.builder.startMark(`w:comment ${id}`);
      else if (name === 'w:commentRangeEnd') this.builder.endMark(`w:comment ${id}`);
      else if (name.startsWith('m:')) this.builder.inline(readEquation(source));
      else if (!name.endsWith('Pr')) this.read(source, { ...around, change: lookUp(CHANGES, name) ?? around.change });
    }
  }

  private address(attributes: Attributes): string {
    const { ooxml, name } = this.text.part;
    const anchor = attributes['w:anchor'];
    return (ooxml.target(name, attributes['r:id']) ?? '') + (anchor ? `#${anchor}` : '');
  }

  private simpleField(source: Element, around: Around): void {
    this.text.fields.begin(source.attributes['w:instr']);
    this.text.fields.showAs(fieldLook(runOver(this.inherited, {})));
    this.fieldMark('separate');
    this.read(source, around);
    this.fieldMark('end');
  }

  private fieldMark(kind: string | undefined, state?: Attributes): void {
    const { fields } = this.text;
    if (kind === 'begin') return fields.begin('', state);
    const made = fields.show();
    if (made) this.builder.inline(made);
    if (kind === 'end') fields.end();
  }

  private run(run: Element, { link, change: around }: Around): void {
    const { styles, fields } = this.text;
    const direct = firstChild(run, 'w:rPr');
    const ofStyle = styles.properties('character', valueOf(direct, 'w:rStyle'));
    const format = runOver(this.inherited, { ...ofStyle, ...statedRun(direct, styles.theme) });
    const change = around ?? (firstChild(direct, 'w:rPrChange') && 'formatted');
    for (const source of chosenChildren(run)) {
      const { name, attributes } = source;
      const { current } = fields;
      if (name === 'w:instrText' || name === 'w:t') fields.showAs(fieldLook(format));
      const kind = name === 'w:br' ? attributes['w:type'] : undefined;
      const characters = name === 'w:t' || name === 'w:delText' ? wholeText(source) : lookUp(CHARACTERS, name);
      if (name === 'w:fldChar') this.fieldMark(attributes['w:fldCharType'], formState(firstChild(source, 'w:ffData')));
      else if (current && !current.shown) current.code += name === 'w:instrText' ? wholeText(source) : '';
      else if (kind === 'page' || kind === 'column') this.builder.breakAt(kind);
      else if (characters === undefined) this.object(source);
      else if (!current?.hidesText) this.builder.text(characters, format, link ?? current?.link, change);
    }
  }

  private object(source: Element): void {
    const { name, attributes } = source;
    if (NOISE_IN_RUN.test(name)) return;
    if (name.endsWith('Reference')) return this.note(name.slice(0, -'Reference'.length), attributes['w:id'] ?? '');
    for (const member of name === 'w:drawing' ? readDrawing(this.text, source) : [opaque(source)]) {
      this.builder.place(member);
    }
  }

  /** A note is read once, however often the text refers to it. */
  private note(tag: string, id: string): void {
    const key = `${tag} ${id}`;
    const [text, source] = this.text.notes.get(key) ?? [this.text, element(tag)];
    this.text.notes.delete(key);
    const blocks = text.blocks(source);
    if (tag === 'w:comment') this.builder.attach(comment(plainText(blocks), source.attributes['w:author']), key);
    else this.builder.inline(note(tag === 'w:endnote' ? 'endnote' : 'footnote', blocks));
  }
}
