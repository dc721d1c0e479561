import type { Element } from '../../src/kernel/index.js';
import { normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { lookUp } from '../shared/office/attributes.js';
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
}

/** The fields that are open at the place being read. One begins, gives its code, then its text, and ends. */
export class Fields {
  openIndexes = 0;
  indexesBegun = 0;
  private readonly open: OpenField[] = [];

  get current(): OpenField | undefined {
    return this.open.at(-1);
  }

  begin(code = ''): void {
    const { hidesText = false, link } = this.current ?? {};
    this.open.push({ code, shown: false, isIndex: false, hidesText, link });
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
    else if (word === 'HYPERLINK') current.link = `${code.includes('\\l "') ? '#' : ''}${code.split('"')[1] ?? ''}`;
    else if (INDEXES.includes(word)) {
      current.isIndex = true;
      this.openIndexes++;
      this.indexesBegun++;
    } else return field(code.replace(' \\* MERGEFORMAT', ''));
    return kind ? field(kind, code.includes('\\* roman') ? 'i' : code.includes('\\* ROMAN') ? 'I' : '') : undefined;
  }

  end(): void {
    if (this.open.pop()?.isIndex) this.openIndexes--;
  }
}
