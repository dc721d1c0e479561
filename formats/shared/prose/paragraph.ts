import type { Element } from '../../../src/kernel/index.js';
import { element, normalizeSpace, wholeText } from '../../../src/toolkit/tree/elements.js';
import { present, type Attributes } from '../office/attributes.js';
import { toRuns, type Piece } from './runs.js';
import { forScriptsOf } from './scripts.js';

/** Bookmarks that applications make for their own indexes and references. */
const AUTOMATIC_BOOKMARK = /^(?:_|$)/;
const LONGEST_QUOTE = 200;

/** Collects what a paragraph holds, in reading order, and gives it the one shape that all formats share. */
export class ParagraphBuilder {
  private readonly blocks: Element[] = [];
  private pieces: Piece[] = [];
  private readonly attached: Element[] = [];
  private readonly marks = new Map<string, { start: number; end?: number }>();
  private readonly marked = new Map<Element, string>();
  private readonly written: string[] = [];

  constructor(private readonly format: Attributes) {}

  /** A link's own colour and underline depend on the application, so they are left out. */
  text(text: string, given: Attributes, link?: string, change?: string): void {
    if (!text) return;
    const format = forScriptsOf(text, given);
    const linked = link ? { ...format, link, underline: 'false', colour: '#000000' } : format;
    const straight = straightQuotes(text);
    this.pieces.push({ text: straight, format: change ? { ...linked, change } : linked });
    this.written.push(straight);
  }

  inline(member: Element): void {
    this.pieces.push(member);
  }

  /** For what belongs to the paragraph as a whole, wherever in it the anchor is. `mark` names the words it is on. */
  attach(member: Element, mark?: string): void {
    this.attached.push(member);
    if (mark !== undefined) this.marked.set(member, mark);
  }

  /** A picture or a shape, which stands in the line unless text wraps it. */
  place(member: Element): void {
    if (member.attributes.wrap) this.attach(member);
    else this.inline(member);
  }

  bookmark(name: string, mark: string): void {
    if (!AUTOMATIC_BOOKMARK.test(name)) this.attach(element('bookmark', { name }), mark);
    this.startMark(mark);
  }

  startMark(mark: string): void {
    this.marks.set(mark, { start: this.written.length });
  }

  endMark(mark: string): void {
    const range = this.marks.get(mark);
    if (range) range.end = this.written.length;
  }

  /** A break stands between paragraphs, whether the format keeps it inside one or on the next. */
  breakAt(kind: 'page' | 'column'): void {
    this.flush([], false);
    this.blocks.push(pageBreak(kind));
  }

  finish(): Element[] {
    const attached = this.attached.map((member) => this.withQuote(member));
    const holder = this.pieces.length === 0 ? this.blocks.findLast(({ name }) => name === 'paragraph') : undefined;
    if (holder) holder.children = [...holder.children, ...attached];
    else this.flush(attached, this.blocks.length === 0);
    return this.blocks;
  }

  private withQuote(member: Element): Element {
    const mark = this.marked.get(member);
    const range = mark === undefined ? undefined : this.marks.get(mark);
    if (range?.end === undefined) return member;
    const on = excerpt(this.written.slice(range.start, Math.min(range.end, range.start + LONGEST_QUOTE)));
    return { ...member, attributes: present({ ...member.attributes, on }) };
  }

  /** Of an empty paragraph only a list's marker and a border can be seen, and of tab stops only those in use. */
  private flush(attached: Element[], evenIfEmpty: boolean): void {
    const runs = toRuns(this.pieces);
    this.pieces = [];
    if (runs.length + attached.length === 0 && !evenIfEmpty) return;
    const isBlank = runs.length === 0 && !this.format.list && !this.format.border;
    const usesTabs = this.format.tabs !== undefined && runs.some((run) => wholeText(run).includes('\t'));
    const format = usesTabs ? this.format : present({ ...this.format, tabs: '' });
    this.blocks.push(
      element('paragraph', isBlank ? present({ role: 'blank', mark_change: format.mark_change }) : format, [
        ...runs,
        ...attached,
      ]),
    );
  }
}

export function pageBreak(kind: 'page' | 'column'): Element {
  return element(`${kind}_break`);
}

export function field(kind: string, format?: string, others: Record<string, string | undefined> = {}): Element {
  return element('field', present({ kind, format, ...others }));
}

/** Of the formatting of a field's text, what could hide it. */
export function fieldLook({ colour, font_size, highlight, hidden, opacity, strike }: Attributes): Attributes {
  return present({ colour, font_size, highlight, hidden, opacity, strike: strike === 'true' ? strike : '' });
}

/** Its words are an attribute, so that they are no part of its paragraph's text. */
export function comment(text: string, author: string | undefined, resolved = false): Element {
  return element('comment', present({ value: straightQuotes(text), author, resolved: resolved ? 'true' : '' }));
}

/** The text of each paragraph on a line. */
export function plainText(blocks: Element[]): string {
  return blocks
    .map((block) => normalizeSpace(wholeText(block)))
    .filter(Boolean)
    .join('\n');
}

/** Typing turns quotes round and pasting doesn't. */
function straightQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function excerpt(parts: string[]): string {
  const start = parts.map((part) => part.slice(0, 2 * LONGEST_QUOTE)).join('');
  return normalizeSpace([...start.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join(''));
}
