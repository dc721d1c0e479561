import type { Element, NamedMember, Pointer, Step } from '../../../../src/kernel/index.js';
import { isAscending } from '../../../../src/toolkit/meaning/comparison/compare-trees.js';
import { longestInOrder } from '../../../../src/toolkit/meaning/comparison/sequences.js';
import { isGeneratedId, NONE } from '../../../../src/toolkit/tree/naming/index.js';
import { extendPointer } from '../../../../src/toolkit/tree/pointers/index.js';
import type { MemberPairs } from '../pairing/member-pairs.js';

/** How far from a member its like siblings are looked for, in each direction. */
const SIBLING_REACH = 100;

export interface PairedList {
  owner: Step;
  pairs: MemberPairs;
  /** The segments that lead from the owner to its list. */
  below: string[];
  selector(member: Element, keys: readonly string[]): string;
}

/** A list's member, named only when something asks for its name. */
export class MemberStep implements Step {
  readonly parent: Step;
  readonly before?: Element;
  readonly after?: Element;

  /** `from` and `to` are its positions, or `NONE`. The step of a move keeps to the position, whatever its name. */
  constructor(
    private readonly list: PairedList,
    readonly from: number,
    readonly to: number,
    readonly isMove = false,
  ) {
    this.parent = list.owner;
    this.before = from === NONE ? undefined : list.pairs.before.at(from);
    this.after = to === NONE ? undefined : list.pairs.after.at(to);
  }

  get namedBy(): readonly string[] | undefined {
    return this.list.pairs.nameOf(this.from, this.to);
  }

  get byPosition(): boolean {
    return this.isMove || this.list.pairs.lists.byPosition || !this.namedBy;
  }

  get pointer(): Pointer {
    const keys = this.isMove ? undefined : this.namedBy;
    const position = this.to === NONE ? this.from : this.to;
    return this.pointerTo(keys ? this.list.selector((this.after ?? this.before)!, keys) : position);
  }

  /** The pointer that named it before a rename of `key`. */
  formerPointer(key: string): Pointer | undefined {
    const isRename = this.before && this.list.pairs.renamed.get(this.from) === key;
    return isRename ? this.pointerTo(this.list.selector(this.before, [key])) : undefined;
  }

  *likeSiblings(): Iterable<NamedMember> {
    const { pairs } = this.list;
    const positions = this.after ? pairs.after.positionsOf(this.after.name) : [];
    const own = positions.indexOf(this.to);
    for (let distance = 1; distance <= SIBLING_REACH; distance++) {
      for (const to of [positions[own - distance], positions[own + distance]]) {
        const from = to === undefined ? NONE : pairs.partners.after[to]!;
        if (to === undefined || from === NONE) continue;
        const sibling = new MemberStep(this.list, from, to);
        const { namedBy } = sibling;
        if (!namedBy || namedBy.some(isGeneratedId)) continue;
        const { before, after } = pairs.lists.values;
        yield { pointer: sibling.pointer, namedBy, before: before[from]!, after: after[to]! };
      }
    }
  }

  private pointerTo(segment: string | number): Pointer {
    return extendPointer(this.parent.pointer, ...this.list.below, segment);
  }
}

/** A step for each member that was edited, added, removed or moved. */
export function* changedMembers(list: PairedList): Iterable<MemberStep> {
  const { pairs } = list;
  for (const [to, from] of pairs.partners.after.entries())
    if (from === NONE ? pairs.isFree('after', to) : !pairs.unchanged[from]) yield new MemberStep(list, from, to);
  for (const from of pairs.free('before')) yield new MemberStep(list, from, NONE);
  if (isAscending(pairs.partners.before.filter((to) => to !== NONE))) return;
  const matches = pairs.matches();
  const stayed = new Set(longestInOrder(matches));
  for (const match of matches) if (!stayed.has(match)) yield new MemberStep(list, ...match, true);
}
