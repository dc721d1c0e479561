import { UnreadableError, type Limits } from '../../src/kernel/index.js';
import { malformedAt, pastLimit } from '../../src/toolkit/read-failures.js';
import { NAME } from './names.js';
import { CHARACTER_NUMBER, referencedCharacter } from './references.js';
import type { Shape, Shapes } from './shapes.js';

/** An element up to this many characters is parsed in one piece. V8 hashes no longer string by its content. */
const PIECE_LENGTH = 16_000;

/** Parsers keep a table of the names that they meet, which millions of different ones would swell. */
const MAX_NAMES = 50_000;

/**
 * Where an element stands in the text. It also says where its children do when it is large, cut short, or holds a
 * comment, an instruction or a CDATA section.
 */
export interface Outline {
  name: string;
  depth: number;
  start: number;
  /** These two are not known of an element that has a shape. */
  contentStart: number;
  contentEnd: number;
  end: number;
  children: Outline[] | undefined;
  shape: Shape | undefined;
}

const S = '[ \\t\\n]';
const TAG_NAME = new RegExp(NAME, 'y');
const ATTRIBUTE = new RegExp(`${S}+${NAME}${S}*=${S}*(?:"[^<"]*"|'[^<']*')`, 'y');
const TAG_END = new RegExp(`${S}*/?>`, 'y');
const END_TAG_END = new RegExp(`${S}*>`, 'y');
const INSTRUCTION = new RegExp(`<\\?(?![Xx][Mm][Ll](?:${S}|\\?))${NAME}(?:${S}[^]*?)??\\?>`, 'y');
const REFERENCE = new RegExp(`&(${CHARACTER_NUMBER}|[a-z]+);`, 'y');
const SPACE = new RegExp(`${S}*`, 'y');

/**
 * Checks that a document is well formed, which fast-xml-parser does not, and outlines it.
 * It stops at the element past the limit, and closes those that are open there.
 */
export class PrePass {
  truncated = false;
  private readonly open: Outline[] = [];
  private root?: Outline;
  private elements = 0;
  private attributes = 0;
  /** Every name met, and where the last tag that had an attribute of that name starts. */
  private readonly names = new Map<string, number>();
  private lastOtherMarkup = -1;
  private nextAmpersand = -1;
  private nextSectionEnd = -1;

  constructor(
    private readonly text: string,
    private position: number,
    private readonly limits: Limits & { attributes: number },
    private readonly shapes?: Shapes,
  ) {}

  outline(): Outline {
    while (!this.truncated && this.skipText()) this.markup();
    const unclosed = this.open.at(-1);
    if (unclosed) throw this.malformed(`the file ends inside <${unclosed.name}>`);
    if (!this.root) throw this.malformed('it holds no element');
    return this.root;
  }

  /** Whether all that was checked of the markup would hold whatever the other characters are. */
  get hasOnlyAsciiMarkup(): boolean {
    return this.lastOtherMarkup < 0 && [...this.names.keys()].every((name) => /^[!-~]+$/.test(name));
  }

  /** Moves to the next `<`, and says whether there is one. */
  private skipText(): boolean {
    const end = this.find('<', this.position);
    if (this.open.length === 0) {
      this.take(SPACE);
      if (this.position < end) throw this.malformed('there is text outside the root element');
    } else if (end > this.position) {
      if (this.nextSectionEnd < this.position) this.nextSectionEnd = this.find(']]>', this.position);
      if (this.nextSectionEnd < end) throw this.malformed('text holds "]]>"', this.nextSectionEnd);
      this.checkReferences(this.position, end);
    }
    this.position = end;
    return end < this.text.length;
  }

  private markup(): void {
    const kind = this.text[this.position + 1];
    if (kind === '!' || kind === '?') this.lastOtherMarkup = this.position;
    if (kind === '/') this.endTag();
    else if (kind === '!') this.commentOrSection();
    else if (kind !== '?') this.element();
    else if (!this.take(INSTRUCTION)) throw this.malformed('a declaration or instruction is broken or misplaced');
  }

  private commentOrSection(): void {
    const isComment = this.text.startsWith('<!--', this.position);
    if (!isComment && !(this.open.length > 0 && this.text.startsWith('<![CDATA[', this.position))) {
      throw this.malformed('"<!" starts nothing that may stand here');
    }
    const end = this.find(isComment ? '--' : ']]>', this.position + 4);
    if (this.text[end + 2] !== '>') {
      throw this.malformed(isComment ? 'a comment holds "--" or is never closed' : 'a CDATA section is never closed');
    }
    this.position = end + 3;
  }

  /** One of a known shape is well formed, and is passed over whole unless that would miss a limit. */
  private element(): void {
    const { shapes, limits, position: start } = this;
    const depth = this.open.length;
    const shape = depth > 0 ? shapes?.find(this.text, start, depth) : undefined;
    if (!shapes || !shape) return this.startTag();
    const { end } = shapes;
    const [elements, attributes] = [this.elements + shape.elements, this.attributes + shape.attributes];
    const isPast = elements > limits.elements || attributes > limits.attributes || depth + shape.height > limits.depth;
    if (isPast || end - start > PIECE_LENGTH) return this.startTag();
    this.elements = elements;
    this.attributes = attributes;
    this.position = end;
    const { name } = shape.sample;
    this.adopt({ name, depth, start, contentStart: end, contentEnd: end, end, children: undefined, shape });
  }

  private startTag(): void {
    const start = this.position++;
    if (this.root) throw this.malformed('there is a second root element', start);
    if (!this.take(TAG_NAME)) throw this.malformed('"<" is not followed by a name');
    const name = this.text.slice(start + 1, this.position);
    if (!this.names.has(name)) this.names.set(name, -1);
    this.checkAttributes(start);
    if (!this.take(TAG_END)) throw this.malformed(`the tag <${name}> is broken or cut short`);
    const end = this.position;
    this.checkReferences(start, end);
    if (this.names.size > MAX_NAMES) {
      throw new UnreadableError('too_many', `it uses more than the limit of ${MAX_NAMES} different names`);
    }
    if (++this.elements > this.limits.elements || this.attributes > this.limits.attributes)
      return this.truncateAt(start);
    if (this.open.length >= this.limits.depth) throw pastLimit('depth', this.limits.depth);
    const depth = this.open.length;
    this.open.push({
      name,
      depth,
      start,
      contentStart: end,
      contentEnd: end,
      end,
      children: undefined,
      shape: undefined,
    });
    if (this.text[end - 2] === '/') this.close(end, end);
  }

  private checkAttributes(tagStart: number): void {
    for (
      let start = this.position;
      this.text.charCodeAt(start) <= 0x20 && this.take(ATTRIBUTE);
      start = this.position
    ) {
      const name = this.text.slice(start + 1, this.text.indexOf('=', start)).trim();
      if (this.names.get(name) === tagStart) throw this.malformed(`the attribute ${name} is given twice`, start + 1);
      this.names.set(name, tagStart);
      this.attributes++;
    }
  }

  private endTag(): void {
    const start = this.position;
    const name = this.open.at(-1)?.name;
    if (name === undefined) throw this.malformed('an end tag closes nothing');
    this.position += 2 + name.length;
    if (this.text.slice(start + 2, this.position) !== name || !this.take(END_TAG_END)) {
      throw this.malformed(`expected </${name}>`, start);
    }
    this.close(start, this.position);
  }

  private close(contentEnd: number, end: number): void {
    const element = this.open.pop()!;
    element.contentEnd = contentEnd;
    element.end = end;
    const isWhole = !this.truncated && this.lastOtherMarkup < element.start && end - element.start <= PIECE_LENGTH;
    element.children = isWhole ? undefined : (element.children ?? []);
    if (isWhole) this.shapes?.missed(this.text, element.start, end, element.depth);
    this.adopt(element);
  }

  private adopt(element: Outline): void {
    const parent = this.open.at(-1);
    if (parent) (parent.children ??= []).push(element);
    else this.root = element;
  }

  private truncateAt(position: number): void {
    this.truncated = true;
    while (this.open.length > 0) this.close(position, position);
  }

  private checkReferences(start: number, end: number): void {
    if (this.nextAmpersand < start) this.nextAmpersand = this.find('&', start);
    for (; this.nextAmpersand < end; this.nextAmpersand = this.find('&', this.nextAmpersand + 1)) {
      REFERENCE.lastIndex = this.nextAmpersand;
      if (referencedCharacter(REFERENCE.exec(this.text)?.[1] ?? '') === undefined) {
        throw this.malformed(
          '"&" starts no entity that the file defines, and no allowed character',
          this.nextAmpersand,
        );
      }
    }
  }

  /** The text's length when there is none. */
  private find(wanted: string, from: number): number {
    const index = this.text.indexOf(wanted, from);
    return index < 0 ? this.text.length : index;
  }

  private take(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.text)) return false;
    this.position = pattern.lastIndex;
    return true;
  }

  private malformed(problem: string, position = this.position): UnreadableError {
    return malformedAt('XML', problem, this.text, position);
  }
}
