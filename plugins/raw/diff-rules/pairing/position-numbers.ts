// <task id="1" name="Plan"/><task id="2" name="Paint"/> gains a task in between, and Paint's id becomes 3.
import type { Element, SelectorStrategy } from '../../../../src/kernel/index.js';
import { attribute, descendants } from '../../../../src/toolkit/tree/elements.js';
import { identifiersOf, namingAttributes, SiblingIndex } from '../../../../src/toolkit/tree/naming/index.js';
import { remembered } from '../../../../src/toolkit/remembering.js';
import type { AtBothEnds } from './member-pairs.js';

/** Finds the identifiers that an application numbers by position, within one list or through a whole document. */
export class PositionNumbers {
  private readonly known = new WeakMap<SiblingIndex, Map<string, boolean>>();
  private everywhere?: AtBothEnds<SiblingIndex>;

  constructor(
    private readonly strategies: readonly SelectorStrategy[],
    private readonly roots: AtBothEnds<Element>,
  ) {}

  of(member: Element, siblings: AtBothEnds<SiblingIndex>): string[] {
    return identifiersOf(member.attributes).filter(
      (key) =>
        /^[0-9]+$/.test(attribute(member, key) ?? '') &&
        (this.isNumbered(member.name, key, siblings) || this.isNumbered(member.name, key, this.wholeDocument())),
    );
  }

  private wholeDocument(): AtBothEnds<SiblingIndex> {
    const { before, after } = this.roots;
    return (this.everywhere ??= {
      before: new SiblingIndex(descendants(before)),
      after: new SiblingIndex(descendants(after)),
    });
  }

  private isNumbered(tag: string, key: string, lists: AtBothEnds<SiblingIndex>): boolean {
    const answers = remembered(this.known, lists.before, () => new Map<string, boolean>());
    return remembered(answers, `${key} ${tag}`, () => {
      const [before = [], after = []] = [lists.before, lists.after].map((list) =>
        list.positionsOf(tag).map((n) => list.at(n)),
      );
      const direction = Math.sign(after.length - before.length);
      const countsUp = (first: number): boolean =>
        [before, after].every((members) => members.every((one, n) => attribute(one, key) === String(first + n)));
      if (direction === 0 || !(countsUp(0) || countsUp(1))) return false;
      const moves = before.map((member) => this.moveOf(member, key, lists));
      return moves.includes(direction) && !moves.includes(-direction);
    });
  }

  /** Which way the member's number went, where another attribute says which member it became. */
  private moveOf(member: Element, key: string, { before, after }: AtBothEnds<SiblingIndex>): number {
    const keys = namingAttributes(this.strategies, member, { aloneIn: [before, after], ignoring: [key] });
    if (keys?.length !== 1) return 0;
    return Math.sign(Number(attribute(after.at(after.find(member, keys)), key)) - Number(attribute(member, key)));
  }
}
