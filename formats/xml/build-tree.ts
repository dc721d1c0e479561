import type { Element, TreeNode } from '../../src/kernel/index.js';
import { parseElements, parseStartTag, parseText, preservesSpace, withoutLayout } from './parse-pieces.js';
import type { Outline } from './pre-pass.js';

/** The parser needs some twenty times its input in memory, so it is given this many characters at a time. */
const BATCH_LENGTH = 64_000;

/** A document's small elements by their source. The same source reads differently under `xml:space="preserve"`. */
export type Pieces = Record<'preserve' | 'default', Map<string, Element[]>>;

/**
 * Builds the tree that the pre-pass outlined. A small element that an earlier version of the document holds too is
 * taken from there: it is not parsed again, and a diff can skip it by identity. No element stands twice in one tree.
 */
export class TreeBuilder {
  private readonly pieces: Pieces = { preserve: new Map(), default: new Map() };

  /** Uses `earlier` up. */
  constructor(
    private readonly text: string,
    private readonly earlier?: Pieces,
  ) {}

  build(outline: Outline): { root: Element; pieces: Pieces } {
    const [root] = this.elements([outline], false) as [Element];
    // Equal pieces are taken from the end of their list, and should come back in document order.
    for (const bySource of Object.values(this.pieces)) bySource.forEach((equal) => equal.reverse());
    return { root, pieces: this.pieces };
  }

  private elements(outlines: Outline[], preserve: boolean): Element[] {
    return batchesOf(outlines).flatMap((batch) =>
      batch[0]?.children ? this.outlinedElement(batch[0], preserve) : this.smallElements(batch, preserve),
    );
  }

  private smallElements(outlines: Outline[], preserve: boolean): Element[] {
    const space = preserve ? 'preserve' : 'default';
    const sources = outlines.map(({ start, end }) => this.text.slice(start, end));
    const known = sources.map((source) => this.earlier?.[space].get(source)?.pop());
    const unknown = sources.filter((_source, index) => !known[index]);
    const parsed = parseElements(unknown, preserve).reverse();
    return sources.map((source, index) => {
      const element = known[index] ?? parsed.pop()!;
      const equal = this.pieces[space].get(source);
      if (equal) equal.push(element);
      else this.pieces[space].set(source, [element]);
      return element;
    });
  }

  private outlinedElement(outline: Outline, inherited: boolean): Element {
    const { start, contentStart, contentEnd, children: outlines = [] } = outline;
    const { name, attributes } = parseStartTag(this.text.slice(start, contentStart));
    const preserve = preservesSpace(attributes, inherited);
    const children: TreeNode[] = [];
    const addText = (from = contentStart, to = contentEnd): void => {
      const text = parseText(this.text.slice(from, to));
      if (text) children.push(text);
    };
    addText(contentStart, outlines[0]?.start);
    this.elements(outlines, preserve).forEach((element, index) => {
      children.push(element);
      addText(outlines[index]?.end, outlines[index + 1]?.start);
    });
    return { name, attributes, children: withoutLayout(children, preserve) };
  }
}

/** Runs of small elements. One that is outlined further stands alone. */
function batchesOf(outlines: Outline[]): Outline[][] {
  const batches: Outline[][] = [];
  for (const outline of outlines) {
    const batch = batches.at(-1);
    const first = batch?.[0];
    if (first && !first.children && !outline.children && outline.end - first.start <= BATCH_LENGTH) batch.push(outline);
    else batches.push([outline]);
  }
  return batches;
}
