import type { Element, TreeNode } from '../../src/kernel/index.js';
import type { Unparsed } from '../../src/toolkit/tree/unparsed.js';
import { parseElements, parseStartTag } from './parse-pieces.js';
import type { Outline } from './pre-pass.js';
import type { Shapes } from './shapes.js';

/** Siblings that are parsed together, when the first of them is looked into. */
export interface Batch {
  shapes: Shapes;
  decode: (stretch: string) => string;
  preserve: boolean;
  pieces: UnparsedPiece[];
}

export class UnparsedPiece implements Unparsed {
  private ownAttributes: Element['attributes'] | undefined;
  private ownChildren: TreeNode[] | undefined;

  constructor(
    readonly source: string,
    private readonly outline: Outline,
    private readonly batch: Batch,
  ) {
    batch.pieces.push(this);
  }

  get sample(): Element | undefined {
    return this.outline.shape?.sample;
  }

  attributes(): Element['attributes'] {
    return (this.ownAttributes ??= parseStartTag(
      this.batch.decode(this.source.slice(0, this.source.indexOf('<', 1))),
    ).attributes);
  }

  children(): TreeNode[] {
    if (this.ownChildren) return this.ownChildren;
    const { pieces, preserve, decode } = this.batch;
    const sources = pieces.map(({ source }) => decode(source));
    parseElements(sources, preserve).forEach(({ attributes, children }, index) => {
      pieces[index]!.ownAttributes ??= attributes;
      pieces[index]!.ownChildren = children;
    });
    return this.ownChildren!;
  }

  skim(): Element | undefined {
    const [{ depth, shape }, { shapes, decode, preserve }] = [this.outline, this.batch];
    return this.ownChildren ? undefined : shapes.read(decode(this.source), 0, depth, preserve, shape);
  }
}
