import type { Element, TreeNode } from '../../src/kernel/index.js';
import { lazyElement } from '../../src/toolkit/tree/unparsed.js';
import { parseElements, parseStartTag, parseText, preservesSpace, withoutLayout } from './parse-pieces.js';
import { Pieces } from './pieces.js';
import type { Outline } from './pre-pass.js';
import type { Shapes } from './shapes.js';
import { UnparsedPiece, type Batch } from './unparsed-piece.js';

/** The parser needs some twenty times its input in memory, so it is given this many characters at a time. */
const BATCH_LENGTH = 64_000;

/** The same source reads differently under `xml:space="preserve"`. */
export type PiecesBySpace = Record<'preserve' | 'default', Pieces>;

/**
 * Builds the tree that the pre-pass outlined. A small element that an earlier version of the document holds too is
 * taken from there: it is not parsed again, and a diff can skip it by identity. No element stands twice in one tree.
 */
export class TreeBuilder {
  private readonly pieces: PiecesBySpace = { preserve: new Pieces(), default: new Pieces() };

  /** With `shapes`, a small element that holds others is left unparsed. Uses `earlier` up. */
  constructor(
    private readonly text: string,
    private readonly decode: (stretch: string) => string,
    private readonly shapes?: Shapes,
    private readonly earlier?: PiecesBySpace,
  ) {}

  build(outline: Outline): { root: Element; pieces: PiecesBySpace } {
    return { root: this.elements([outline], false)[0]!, pieces: this.pieces };
  }

  private elements(outlines: Outline[], preserve: boolean): Element[] {
    return batchesOf(outlines).flatMap((batch) =>
      batch[0]?.children ? this.outlinedElement(batch[0], preserve) : this.smallElements(batch, preserve),
    );
  }

  private smallElements(outlines: Outline[], preserve: boolean): Element[] {
    const space = preserve ? 'preserve' : 'default';
    const sources = outlines.map(({ start, end }) => this.text.slice(start, end));
    const batch = this.shapes && { shapes: this.shapes, decode: this.decode, preserve, pieces: [] };
    const known = sources.map(
      (source, index) => this.earlier?.[space].take(source) ?? (batch && unparsed(source, outlines[index]!, batch)),
    );
    const unknown = sources.filter((_source, index) => !known[index]);
    const parsed = parseElements(unknown.map(this.decode), preserve).reverse();
    return sources.map((source, index) => {
      const element = known[index] ?? parsed.pop()!;
      this.pieces[space].add(source, element);
      return element;
    });
  }

  private outlinedElement(outline: Outline, inherited: boolean): Element {
    const { start, contentStart, contentEnd, children: outlines = [] } = outline;
    const { name, attributes } = parseStartTag(this.decode(this.text.slice(start, contentStart)));
    const preserve = preservesSpace(attributes, inherited);
    const children: TreeNode[] = [];
    const addText = (from = contentStart, to = contentEnd): void => {
      const text = from < to && parseText(this.decode(this.text.slice(from, to)));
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

function unparsed(source: string, outline: Outline, batch: Batch): Element | undefined {
  const inner = source.indexOf('<', 1);
  if (inner < 0 || source[inner + 1] === '/') return undefined;
  return lazyElement(outline.name, new UnparsedPiece(source, outline, batch));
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
