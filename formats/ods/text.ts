import type { Element } from '../../src/kernel/index.js';
import { childElements } from '../../src/toolkit/tree/elements.js';
import { writtenChildren } from '../../src/toolkit/tree/written-children.js';
import { integer } from '../shared/office/measures.js';
import type { Budget } from '../shared/spreadsheet/budget.js';

export interface Piece {
  text: string;
  /** The names of its text style, and of its link's target. */
  span: string;
  link: string;
}

/** What stands for an element. The fields are a page header's, whose saved text is only a sample. */
const STANDS_FOR = new Map([
  ['text:tab', '\t'],
  ['text:line-break', '\n'],
  ['text:page-number', '&P'],
  ['text:page-count', '&N'],
  ['text:sheet-name', '&A'],
  ['text:date', '&D'],
  ['text:time', '&T'],
  ['text:title', '&F'],
  ['text:file-name', '&F'],
]);

/** The text of the paragraphs in `holder`, with a line break between them. */
export function piecesOf(holder: Element, budget: Budget): Piece[] {
  const pieces: Piece[] = [];
  function collect(parent: Element, span: string, link: string): void {
    for (const child of writtenChildren(parent)) {
      const text = typeof child === 'string' ? child : standIn(child, budget);
      if (text !== undefined) pieces.push({ text, span, link });
      else if (typeof child !== 'string') {
        collect(child, child.attributes['text:style-name'] ?? span, child.attributes['xlink:href'] ?? link);
      }
    }
  }
  childElements(holder, 'text:p').forEach((paragraph, index) => {
    if (index > 0) pieces.push({ text: '\n', span: '', link: '' });
    collect(paragraph, '', '');
  });
  return pieces;
}

export function textOf(holder: Element | undefined, budget: Budget): string {
  return (holder ? piecesOf(holder, budget) : []).map(({ text }) => text).join('');
}

function standIn({ name, attributes }: Element, budget: Budget): string | undefined {
  if (name !== 'text:s') return STANDS_FOR.get(name);
  const count = Math.max(1, integer(attributes['text:c'], 1));
  budget.steps(count >> 2);
  return ' '.repeat(count);
}
