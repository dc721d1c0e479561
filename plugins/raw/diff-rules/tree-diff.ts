// <Float value="4"/> becomes <Float value="5"/>: one attribute changed, reached by selectors from the root.
import type { DiffContext, DiffRule, Element, Step, ValueChange } from '../../../src/kernel/index.js';
import { identical } from '../../../src/toolkit/meaning/comparison/identical.js';
import { attribute, isElement } from '../../../src/toolkit/tree/elements.js';
import { selectorOf } from '../../../src/toolkit/tree/naming/index.js';
import { formatSelector } from '../../../src/toolkit/tree/pointers/index.js';
import { pairMembers } from './pairing/index.js';
import { PositionNumbers } from './pairing/position-numbers.js';
import { Change } from './shared/change.js';
import { keysOf, topStep } from './shared/key-step.js';
import { changedMembers, MemberStep } from './shared/member-step.js';
import { changedTextNodes } from './shared/text-nodes.js';

export const treeDiff: DiffRule<'tree'> = {
  name: 'tree',
  shape: 'tree',
  compare(seed, end, context) {
    const [before, after] = [seed?.root, end?.root];
    const root = topStep(`${context.pointer}/root`);
    if (before && after && before.name === after.name) {
      const walk = new TreeWalk(context, new PositionNumbers(context.strategies, { before, after }));
      walk.compare({ ...root, before, after }, before, after);
      return { kind: 'values', changes: walk.changes };
    }
    const ends = [...(after ? [{ after }] : []), ...(before ? [{ before }] : [])];
    const changes = ends.map((held) => new Change(context, { target: 'element', step: { ...root, ...held }, ...held }));
    return { kind: 'values', changes };
  },
};

class TreeWalk {
  readonly changes: ValueChange[] = [];

  constructor(
    private readonly context: DiffContext,
    private readonly numbers: PositionNumbers,
  ) {}

  compare(step: Step, before: Element, after: Element, numbered: readonly string[] = []): void {
    this.compareAttributes(step, before, after, numbered);
    for (const [was, is] of changedTextNodes(before, after)) {
      const below = ['children', (is ?? was)!.position];
      this.changes.push(new Change(this.context, { target: 'text', step, below, before: was?.text, after: is?.text }));
    }
    if (before.children.some(isElement) || after.children.some(isElement)) this.compareChildren(step, before, after);
  }

  private compareAttributes(step: Step, was: Element, is: Element, numbered: readonly string[]): void {
    for (const key of keysOf(was.attributes, is.attributes)) {
      const [before, after] = [attribute(was, key), attribute(is, key)];
      if (before === after) continue;
      const place = { below: ['attributes', key], attribute: key, numberedByPosition: numbered.includes(key) };
      const change = new Change(this.context, { target: 'attribute', step, before, after, ...place });
      if (step instanceof MemberStep) change.formerPointer = step.formerPointer(key);
      this.changes.push(change);
    }
  }

  private compareChildren(owner: Step, was: Element, is: Element): void {
    const values = { before: was.children, after: is.children };
    const pairs = pairMembers({
      ...values,
      values,
      equal: (before, after) => identical(was.children[before], is.children[after]),
      strategies: this.context.strategies,
      byPosition: owner.byPosition,
      numberedIds: (member, siblings) => this.numbers.of(member, siblings),
    });
    for (const step of changedMembers({ owner, pairs, below: ['children'], selector })) {
      if (this.changes.length >= (this.context.mostChanges ?? Infinity)) return;
      const { before, after, isMove, to } = step;
      if (isMove)
        this.changes.push(new Change(this.context, { target: 'order', step, before: was.children[to] ?? null, after }));
      else if (before && after) this.compare(step, before, after, pairs.numberedIds(before));
      else this.changes.push(new Change(this.context, { target: 'element', step, before, after }));
    }
  }
}

function selector(member: Element, keys: readonly string[]): string {
  return formatSelector(selectorOf(member, keys));
}
