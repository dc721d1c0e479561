import type { Element, Json, SelectorStrategy, TreeNode } from '../../../../src/kernel/index.js';
import { isGeneratedId, namingAttributes, NONE, SiblingIndex } from '../../../../src/toolkit/tree/naming/index.js';

export type End = 'before' | 'after';
export type AtBothEnds<Value> = Record<End, Value>;

export interface MemberLists extends AtBothEnds<readonly TreeNode[]> {
  /** What each member really is, where elements only stand for JSON values. */
  values: AtBothEnds<readonly Json[]>;
  equal(before: number, after: number): boolean;
  strategies: readonly SelectorStrategy[];
  /** Only position reaches the list itself, so no check will use its members' names. */
  byPosition: boolean;
  /** The identifiers that name nothing among the members of this one's tag. */
  numberedIds(member: Element, siblings: AtBothEnds<SiblingIndex>): readonly string[];
}

/** Says which member of a list at the seed became which at the end, as far as it can tell. */
export type PairingRule = (pairs: MemberPairs) => void;

/** One list at both ends, and what the pairing rules have found out about its members. */
export class MemberPairs implements AtBothEnds<SiblingIndex> {
  readonly before: SiblingIndex;
  readonly after: SiblingIndex;
  /** By position at one end, the position at the other, or `NONE`. */
  readonly partners: AtBothEnds<number[]>;
  /** By position at the seed. */
  readonly unchanged: boolean[];
  /** By position at the seed, the identifier that a rename changed. */
  readonly renamed = new Map<number, string>();
  private readonly names = new Map<number, readonly string[] | undefined>();

  constructor(readonly lists: MemberLists) {
    this.before = new SiblingIndex(lists.before);
    this.after = new SiblingIndex(lists.after);
    this.partners = { before: lists.before.map(() => NONE), after: lists.after.map(() => NONE) };
    this.unchanged = lists.before.map(() => false);
  }

  pair(before: number, after: number, namedBy?: readonly string[]): void {
    this.partners.before[before] = after;
    this.partners.after[after] = before;
    if (namedBy) this.names.set(before, namedBy);
    else this.names.delete(before);
  }

  pairIfEqual(before: number, after: number): boolean {
    this.unchanged[before] = this.lists.equal(before, after);
    if (this.unchanged[before]) this.pair(before, after);
    return this.unchanged[before];
  }

  hasFree(end: End): boolean {
    return this.lists[end].some((_, position) => this.isFree(end, position));
  }

  isFree(end: End, position: number): boolean {
    return this.partners[end][position] === NONE && typeof this.lists[end][position] === 'object';
  }

  free(end: End): number[] {
    const positions: number[] = [];
    for (let position = 0; position < this.lists[end].length; position++)
      if (this.isFree(end, position)) positions.push(position);
    return positions;
  }

  /** The pairs, in the seed's order. */
  matches(): [before: number, after: number][] {
    const matches: [number, number][] = [];
    this.partners.before.forEach((after, before) => after !== NONE && matches.push([before, after]));
    return matches;
  }

  numberedIds(member: Element): readonly string[] {
    return this.lists.numberedIds(member, this);
  }

  /** The attributes that name the member alone at each end that holds it, and nothing at an end that doesn't. */
  nameOf(before: number, after: number): readonly string[] | undefined {
    const key = before === NONE ? -1 - after : before;
    if (!this.names.has(key)) this.names.set(key, this.findName(before, after));
    return this.names.get(key);
  }

  /** Whether the member has a name that the other end lacks. An id drawn anew on each save is none. */
  hasOwnName(end: End, position: number): boolean {
    const keys = end === 'before' ? this.nameOf(position, NONE) : this.nameOf(NONE, position);
    return keys !== undefined && !keys.some(isGeneratedId);
  }

  private findName(before: number, after: number): readonly string[] | undefined {
    const member = before === NONE ? this.after.at(after) : this.before.at(before);
    const ends = [[this.before, before] as const, [this.after, after] as const];
    const keys = namingAttributes(this.lists.strategies, member, {
      aloneIn: ends.flatMap(([siblings, position]) => (position === NONE ? [] : [siblings])),
      absentFrom: ends.flatMap(([siblings, position]) => (position === NONE ? [siblings] : [])),
      ignoring: this.numberedIds(member),
    });
    return keys && this.after.find(member, keys) === after ? keys : undefined;
  }
}
