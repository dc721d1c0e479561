import type { Element } from '../../../kernel/index.js';
import type { TreeDifference } from '../comparison/compare-trees.js';
import type { Meaning } from '../comparison/meaning.js';
import type { Exception } from '../members/exception.js';
import { CHILDREN, locate } from '../members/locate.js';
import { isMatch } from '../members/matching.js';
import { isWithin, type Range } from '../members/range.js';
import { keyOf, TEXT, type Place } from '../../tree/places.js';
import { MemberAllowance } from './member-allowance.js';
import { restyledFields, textWithRunsOf } from './restyling.js';

/** An `except` list, resolved in the seed. */
export class Allowances {
  /** The pointers that name nothing in the seed. */
  readonly unresolved: string[] = [];
  private readonly granted = new Set<string>();
  private readonly values = new Map<string, (string | null)[]>();
  private readonly additions = new Map<string, Exception[]>();
  private readonly ranges = new Map<string, Range>();
  private readonly restylings = new Map<string, string[]>();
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
      if (allow === 'addition')
        this.additions.set(key, [...(this.additions.get(key) ?? []), exception].sort(narrowestFirst));
      else if (allow === 'members') this.members.push(new MemberAllowance(key, exception));
      else if (allow === 'restyling')
        this.restylings.set(key, [...(this.restylings.get(key) ?? []), ...(exception.fields ?? [])]);
      else if (exception.within) this.ranges.set(key + located.field, exception.within);
      else if (exception.to) {
        const field = key + (located.field === CHILDREN ? TEXT : (located.field ?? TEXT));
        this.values.set(field, [...(this.values.get(field) ?? []), ...exception.to]);
      }
      // With `cells`, a move is that of a new column, which the guard undoes before it compares.
      else if (exception.cells === undefined) this.granted.add(`${allow} ${key}${located.field ?? ''}`);
    }
  }

  /** An entry that points at `children` grants it to each of them. */
  grants(allow: 'removal' | 'move', place: Place): boolean {
    if (this.granted.size === 0) return false;
    const toAll = place.parent !== undefined && this.granted.has(`${allow} ${keyOf(place.parent)}${CHILDREN}`);
    return toAll || this.granted.has(`${allow} ${keyOf(place)}`);
  }

  grantsAny(allow: 'removal' | 'move'): boolean {
    return [...this.granted].some((grant) => grant.startsWith(`${allow} `));
  }

  /** Whether a change or a removal is allowed. Additions are counted, and moves are judged together. */
  covers(difference: TreeDifference): boolean {
    const { before } = difference;
    if (difference.kind === 'removed' && (this.grants('removal', difference.member) || this.frees(difference.member)))
      return true;
    if (difference.kind === 'value' && this.frees(before, difference.field)) return true;
    if (difference.kind === 'value' && difference.is !== undefined) {
      const range = this.ranges.get(keyOf(before) + difference.field);
      if (range && isWithin(difference.is, range)) return true;
    }
    if (
      difference.kind === 'value' &&
      this.values.size > 0 &&
      this.values.get(keyOf(before) + difference.field)?.includes(difference.is ?? null)
    )
      return true;
    const isContent = difference.kind !== 'value' || difference.field === TEXT;
    for (let place: Place | undefined = before; place; place = place.parent) {
      if (this.frees(place) || ((isContent || place !== before) && this.frees(place, CHILDREN))) return true;
    }
    return this.members.some((allowance) => allowance.covers(difference));
  }

  /** Whether the difference is in the runs of a text that has only been restyled, as it may be. */
  coversRestyling(difference: TreeDifference, meaning: Meaning): boolean {
    const text = this.restylings.size > 0 ? textWithRunsOf(difference) : undefined;
    const allowed = text && this.restylings.get(keyOf(text.before));
    return !!text && !!allowed && !!restyledFields(text, meaning)?.every((field) => allowed.includes(field));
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

/** A blank paragraph spends the entry for blanks, and leaves the one for any paragraph. */
function narrowestFirst(a: Exception, b: Exception): number {
  const partsOf = ({ matching = {} }: Exception): number =>
    typeof matching === 'string' ? 1 : Object.keys(matching).length;
  return partsOf(b) - partsOf(a);
}
