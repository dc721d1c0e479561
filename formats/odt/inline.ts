import type { Element } from '../../src/kernel/index.js';
import {
  childElements,
  descendants,
  firstChild,
  isElement,
  normalizeSpace,
  wholeText,
} from '../../src/toolkit/tree/elements.js';
import { writtenChildren } from '../../src/toolkit/tree/written-children.js';
import { lookUp, membersOf, opaque } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { note } from '../shared/prose/blocks.js';
import { comment, field, fieldLook, plainText, type ParagraphBuilder } from '../shared/prose/paragraph.js';
import { readDrawing } from './drawing.js';
import type { Look } from './look.js';
import type { OdfText } from './text.js';

/** Fields whose text the application computes. */
const FIELDS: Record<string, string> = {
  'text:page-number': 'page number',
  'text:page-count': 'page count',
  'text:word-count': 'word count',
  'text:date': 'date',
  'text:time': 'time',
  'text:creation-date': 'date created',
  'text:modification-date': 'date saved',
  'text:title': 'title',
  'text:subject': 'subject',
  'text:initial-creator': 'author',
  'text:author-name': 'author',
  'text:creator': 'author',
  'text:file-name': 'file name',
  'text:chapter': 'chapter',
  'text:sequence': 'sequence',
  'text:bookmark-ref': 'reference',
  'text:reference-ref': 'reference',
  'text:sequence-ref': 'reference',
  'text:note-ref': 'reference',
};
const CHARACTERS: Record<string, string> = { 'text:tab': '\t', 'text:line-break': '\n' };
const CHANGES: Record<string, string> = {
  'text:insertion': 'inserted',
  'text:deletion': 'deleted',
  'text:format-change': 'formatted',
};

export interface TrackedChanges {
  /** What each change is: a `text:insertion`, `text:deletion` or `text:format-change`. */
  byId: Map<string | undefined, Element | undefined>;
  /** The one that the text being read is in. It may go on over many paragraphs. */
  current?: string | undefined;
}

export function trackedChanges(body: Element): TrackedChanges {
  const regions = membersOf(firstChild(body, 'text:tracked-changes'));
  const idOf = ({ attributes }: Element): string | undefined => attributes['text:id'] ?? attributes['xml:id'];
  return { byId: new Map(regions.map((region) => [idOf(region), childElements(region)[0]])) };
}

/** Reads what one paragraph holds. */
export class InlineReader {
  /** Written spaces collapse into one, and into none at the start. */
  private afterSpace = true;

  constructor(
    private readonly text: OdfText,
    private readonly builder: ParagraphBuilder,
  ) {}

  read(parent: Element, look: Look, link?: string): void {
    for (const child of writtenChildren(parent)) {
      if (isElement(child)) this.member(child, look, link);
      else {
        const collapsed = child.replace(/[ \t\r\n]+/g, ' ');
        this.write(this.afterSpace ? collapsed.replace(/^ /, '') : collapsed, look, link);
        this.afterSpace = collapsed.endsWith(' ');
      }
    }
  }

  private member(source: Element, look: Look, link: string | undefined): void {
    const { name, attributes } = source;
    if (name === 'text:span') return this.read(source, look.with('text', attributes['text:style-name']), link);
    if (name === 'text:a') return this.read(source, look, attributes['xlink:href']);
    if (name === 'text:soft-page-break' || this.mark(source) || this.change(source, look)) return;
    if (name === 'text:hidden-text' && attributes['text:is-hidden'] === 'true')
      return this.builder.text(attributes['text:string-value'] ?? wholeText(source), { ...look.run, hidden: 'true' });
    const kind = lookUp(FIELDS, name);
    if (!kind && !/^(?:text:note$|draw:)/.test(name) && source.children.length > 0)
      return this.read(source, look, link);
    this.afterSpace = false;
    const characters = name === 'text:s' ? this.spaces(source) : lookUp(CHARACTERS, name);
    if (characters !== undefined) this.write(characters, look, link);
    else if (kind)
      this.builder.inline(field(kind, numberFormat(source), { ...this.reference(source), ...fieldLook(look.run) }));
    else if (name === 'text:note') this.builder.inline(this.note(source));
    else if (name.startsWith('draw:')) this.drawing(source);
    else this.builder.inline(opaque(source));
  }

  private write(characters: string, look: Look, link: string | undefined): void {
    this.builder.text(characters, look.run, link, this.text.changes.current);
  }

  private reference({ name, attributes }: Element): Record<string, string | undefined> {
    // The name of a caption or a note is a running number, which each save gives out anew.
    const target = /^text:(?:sequence|note)-ref$/.test(name)
      ? undefined
      : this.text.anchors.target(attributes['text:ref-name']);
    return name.endsWith('-ref') ? { target, shows: attributes['text:reference-format'] === 'page' ? 'page' : '' } : {};
  }

  private spaces({ attributes }: Element): string {
    const count = Math.max(integer(attributes['text:c'], 1), 0);
    this.text.budget.spend(count);
    return ' '.repeat(count);
  }

  private note(source: Element): Element {
    const kind = source.attributes['text:note-class'] === 'endnote' ? 'endnote' : 'footnote';
    return note(kind, this.text.blocks(membersOf(firstChild(source, 'text:note-body'))));
  }

  private drawing(source: Element): void {
    for (const member of readDrawing(this.text, source)) {
      this.builder.place(member);
    }
  }

  private mark(source: Element): boolean {
    const { name, attributes } = source;
    const mark = `${name.startsWith('office:') ? 'comment' : 'bookmark'} ${attributes['text:name'] ?? attributes['office:name'] ?? ''}`;
    if (name === 'text:bookmark' || name === 'text:bookmark-start') {
      this.builder.bookmark(attributes['text:name'] ?? '', mark);
    } else if (name === 'office:annotation') {
      this.builder.attach(readComment(this.text, source), mark);
      this.builder.startMark(mark);
    } else if (name === 'text:bookmark-end' || name === 'office:annotation-end') this.builder.endMark(mark);
    else return false;
    return true;
  }

  /** Deleted text is kept apart from where it stood, and is read once, so that no change can hold itself. */
  private change({ name, attributes }: Element, look: Look): boolean {
    if (!/^text:change(?:-start|-end)?$/.test(name)) return false;
    const { changes } = this.text;
    const change = changes.byId.get(attributes['text:change-id']);
    if (name === 'text:change-end') changes.current = undefined;
    else if (name === 'text:change-start') changes.current = lookUp(CHANGES, change?.name);
    else if (change) {
      changes.byId.delete(attributes['text:change-id']);
      const paragraphs = descendants(change).filter((member) => /^text:[ph]$/.test(member.name));
      this.builder.text(paragraphs.map(deletedText).join('\n'), look.run, undefined, 'deleted');
      this.afterSpace = false;
    }
    return true;
  }
}

export function readComment(text: OdfText, source: Element): Element {
  const paragraphs = childElements(source).filter(({ name }) => name === 'text:p' || name === 'text:list');
  const author = normalizeSpace(wholeText(firstChild(source, 'dc:creator') ?? ''));
  return comment(plainText(text.blocks(paragraphs)), author, source.attributes['loext:resolved'] === 'true');
}

function deletedText(node: Element | string): string {
  if (!isElement(node)) return node;
  if (/^text:[ph]$/.test(node.name) || node.name === 'text:span' || node.name === 'text:a') {
    return writtenChildren(node).map(deletedText).join('');
  }
  return node.name === 'text:s' ? ' ' : (lookUp(CHARACTERS, node.name) ?? '');
}

function numberFormat({ attributes }: Element): string | undefined {
  return attributes['style:num-format'] === '1' ? undefined : attributes['style:num-format'];
}
