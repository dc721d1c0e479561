import type { Element } from '../../src/kernel/index.js';
import { normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { lookUp, type Attributes } from '../shared/office/attributes.js';
import type { Anchors } from '../shared/prose/anchors.js';
import { field } from '../shared/prose/paragraph.js';

/** Fields whose text the application computes. */
const COMPUTED: Record<string, string> = {
  PAGE: 'page number',
  NUMPAGES: 'page count',
  NUMWORDS: 'word count',
  DATE: 'date',
  TIME: 'time',
  CREATEDATE: 'date created',
  SAVEDATE: 'date saved',
  TITLE: 'title',
  SUBJECT: 'subject',
  AUTHOR: 'author',
  USERNAME: 'author',
  FILENAME: 'file name',
  STYLEREF: 'chapter',
  SEQ: 'sequence',
  REF: 'reference',
  PAGEREF: 'reference',
  NOTEREF: 'reference',
};
const INDEXES = ['TOC', 'INDEX', 'BIBLIOGRAPHY'];

interface OpenField {
  code: string;
  /** Whether the code is complete, and the field's text has begun. */
  shown: boolean;
  isIndex: boolean;
  hidesText: boolean;
  link: string | undefined;
  /** A form's state. */
  details: Attributes;
  look?: Attributes;
  /** What stands for a computed field. */
  made?: Element;
}

/** The fields that are open at the place being read. One begins, gives its code, then its text, and ends. */
export class Fields {
  openIndexes = 0;
  indexesBegun = 0;
  private readonly open: OpenField[] = [];

  constructor(private readonly anchors?: Anchors) {}

  get current(): OpenField | undefined {
    return this.open.at(-1);
  }

  begin(code = '', details: Attributes = {}): void {
    const { hidesText = false, link } = this.current ?? {};
    this.open.push({ code, shown: false, isIndex: false, hidesText, link, details });
  }

  /** A computed field looks like its text, or like its code while it has none. */
  showAs(look: Attributes): void {
    const { current } = this;
    if (current?.made) current.made.attributes = { ...current.made.attributes, ...look };
    else if (current) current.look = look;
  }

  /** The element that stands for the field, unless its text does. */
  show(): Element | undefined {
    const { current } = this;
    if (!current || current.shown) return undefined;
    current.shown = true;
    const code = normalizeSpace(current.code);
    const word = code.split(' ')[0]?.toUpperCase() ?? '';
    const kind = lookUp(COMPUTED, word);
    if (current.hidesText) return undefined;
    if (kind) current.hidesText = true;
    else if (word === 'HYPERLINK') current.link = addressIn(code);
    else if (INDEXES.includes(word)) {
      current.isIndex = true;
      this.openIndexes++;
      this.indexesBegun++;
    } else return field(code.replace(' \\* MERGEFORMAT', ''), '', current.details);
    if (!kind) return undefined;
    const format = code.includes('\\* roman') ? 'i' : code.includes('\\* ROMAN') ? 'I' : '';
    const target = kind === 'reference' ? this.anchors?.target(code.split(' ')[1]) : undefined;
    const shows = word === 'PAGEREF' ? 'page' : '';
    return (current.made = field(kind, format, { target, shows, ...current.look }));
  }

  end(): void {
    if (this.open.pop()?.isIndex) this.openIndexes--;
  }
}

/** `HYPERLINK "https://example.org/terms" \l "fees"` leads to `https://example.org/terms#fees`. */
function addressIn(code: string): string {
  const anchor = /\\l "([^"]*)"/.exec(code)?.[1];
  const address = /^\S+ (?:"([^"]*)"|([^\s\\]\S*))/.exec(code.replace(/ \\[lot] "[^"]*"| \\[hmn]\b/g, ''));
  return (address?.[1] ?? address?.[2] ?? '') + (anchor === undefined ? '' : `#${anchor}`);
}
