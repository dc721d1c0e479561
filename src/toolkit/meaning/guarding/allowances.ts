import type { Element } from '../../../kernel/index.js';
import type { TreeDifference } from '../comparison/compare-trees.js';
import type { Exception } from '../members/exception.js';
import { CHILDREN, locate } from '../members/locate.js';
import { isMatch } from '../members/matching.js';
import { keyOf, TEXT, type Place } from '../../tree/places.js';
import { MemberAllowance } from './member-allowance.js';

/** An `except` list, resolved in the seed. */
export class Allowances {
  /** The pointers that name nothing in the seed. */
  readonly unresolved: string[] = [];
  private readonly granted = new Set<string>();
  private readonly additions = new Map<string, Exception[]>();
  private readonly members: MemberAllowance[] = [];

  constructor(seed: Element, exceptions: readonly Exception[]) {
    for (const exception of exceptions) {
      const { pointer = '/root', allow = 'change' } = exception;
      const located = locate(seed, pointer);
      if (!located) {
        this.unresolved.push(pointer);
        continue;
      }
      const key = keyOf(located.place);
      if (allow === 'addition') this.additions.set(key, [...(this.additions.get(key) ?? []), exception]);
      else if (allow === 'members') this.members.push(new MemberAllowance(key, exception));
      // With `cells`, a move is that of a new column, which the guard undoes before it compares.
      else if (exception.cells === undefined) this.granted.add(`${allow} ${key}${located.field ?? ''}`);
    }
  }

  /** An entry that points at `children` grants it to each of them. */
  grants(allow: 'removal' | 'move', place: Place): boolean {
    const toAll = place.parent !== undefined && this.granted.has(`${allow} ${keyOf(place.parent)}${CHILDREN}`);
    return toAll || this.granted.has(`${allow} ${keyOf(place)}`);
  }

  /** Whether a change or a removal is allowed. Additions are counted, and moves are judged together. */
  covers(difference: TreeDifference): boolean {
    const { before } = difference;
    if (difference.kind === 'removed' && (this.grants('removal', difference.member) || this.frees(difference.member)))
      return true;
    if (difference.kind === 'value' && this.frees(before, difference.field)) return true;
    const isContent = difference.kind !== 'value' || difference.field === TEXT;
    for (let place: Place | undefined = before; place; place = place.parent) {
      if (this.frees(place) || ((isContent || place !== before) && this.frees(place, CHILDREN))) return true;
    }
    return this.members.some((allowance) => allowance.covers(difference));
  }

  /** A function that spends one allowed addition on a new member, and says whether there was one. */
  additionBudget(): (container: Place, member: Element) => boolean {
    const spent = new Map<Exception, number>();
    return (container, member) => {
      const exception = this.additions
        .get(keyOf(container))
        ?.find(
          (one) =>
            (spent.get(one) ?? 0) < (one.count ?? 1) &&
            (one.matching === undefined || isMatch(member, one.matching, true)),
        );
      if (exception) spent.set(exception, (spent.get(exception) ?? 0) + 1);
      return exception !== undefined;
    };
  }

  private frees(place: Place, field = ''): boolean {
    return this.granted.has(`change ${keyOf(place)}${field}`);
  }
}
