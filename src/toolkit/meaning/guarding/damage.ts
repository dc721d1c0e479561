import type { Element } from '../../../kernel/index.js';
import { areApart, boxOf } from '../comparison/boxes.js';
import { comparePlaces, isAscending, type TreeDifference, type DifferenceOf } from '../comparison/compare-trees.js';
import { fingerprint } from '../comparison/fingerprint.js';
import { editBetween } from '../comparison/known-edits.js';
import type { Meaning } from '../comparison/meaning.js';
import { keyOf, rootPlace, type Place } from '../../tree/places.js';
import type { Allowances } from './allowances.js';
import { describedAs } from './remedy.js';

/** Past this many, members that differ within a tolerance are not sought among the demonstration's additions. */
const MAX_NEAR_MATCHES = 200;
/** Nor once this many additions are damage, since the verdict no longer depends on the rest. */
const ENOUGH_DAMAGE = 20;

/** Past this many, each change of order counts, since every two would have to be compared. */
const MAX_SHAPES = 1000;

export class DamageFinder {
  constructor(
    private readonly seed: Element,
    private readonly meaning: Meaning,
    private readonly allowances: Allowances,
  ) {}

  /** The differences from the seed that no exception covers, additions not yet counted. */
  changesIn(tree: Element): TreeDifference[] {
    const { allowances } = this;
    const mayBeEdited = (place: Place): boolean => !allowances.grants('removal', place);
    const differences = allowances.grantsAny('removal')
      ? comparePlaces(rootPlace(this.seed), rootPlace(tree), this.meaning, mayBeEdited)
      : editBetween(this.seed, tree, this.meaning.rules);
    return differences.filter(
      (difference) => !allowances.covers(difference) && !allowances.coversRestyling(difference, this.meaning),
    );
  }

  /** The changes that neither an exception allows nor the demonstration, whose own changes are `shown`, made too. */
  damageAmong(changes: TreeDifference[], shown: TreeDifference[]): TreeDifference[] {
    const byPlace = new Map<string, TreeDifference[]>();
    // An exception stands for the demonstration's own addition, so that one can't be spent twice.
    const spendOnShown = this.allowances.additionBudget();
    for (const difference of shown) {
      if (difference.kind === 'added' && spendOnShown(difference.before, difference.member.element)) continue;
      const key = this.whereIs(difference);
      if (!byPlace.has(key)) byPlace.set(key, []);
      byPlace.get(key)?.push(difference);
    }
    const spend = this.allowances.additionBudget();
    const containers = new Set(shown.filter(({ kind }) => kind === 'added').map(({ before }) => keyOf(before)));
    const unexplained = changes.filter(
      (change) =>
        (change.kind === 'added' && !containers.has(keyOf(change.before))) ||
        !this.isShown(change, byPlace.get(this.whereIs(change)) ?? []),
    );
    const shownAdditions = [...byPlace.values()]
      .flat()
      .filter((one): one is DifferenceOf<'added'> => one.kind === 'added');
    let unwanted = 0;
    const damage = this.askedForFirst(unexplained, shown).filter((change) => {
      if (change.kind !== 'added') return true;
      if (unwanted < ENOUGH_DAMAGE && this.takeNearMatch(change, shownAdditions)) return false;
      if (spend(change.before, change.member.element)) return false;
      unwanted++;
      return true;
    });
    const isDamage = new Set(damage);
    return unexplained.filter((change) => isDamage.has(change));
  }

  /** Of two new layers where one is allowed, the one with the demonstration's name or text is not the extra one. */
  private askedForFirst(changes: TreeDifference[], shown: TreeDifference[]): TreeDifference[] {
    const nameOf = ({ member }: DifferenceOf<'added'>): string => JSON.stringify(describedAs(member, this.meaning));
    const additions = (some: TreeDifference[]): DifferenceOf<'added'>[] => some.filter((one) => one.kind === 'added');
    const count = additions(changes).length;
    if (count < 2 || Math.max(count, shown.length) > MAX_NEAR_MATCHES) return changes;
    const asked = new Set(additions(shown).map(nameOf));
    const first = new Set<TreeDifference>(additions(changes).filter((one) => asked.has(nameOf(one))));
    return [...first, ...changes.filter((one) => !first.has(one))];
  }

  private whereIs(difference: TreeDifference): string {
    const where = `${difference.kind} ${keyOf(difference.before)}`;
    if (difference.kind === 'value') return where + difference.field;
    if (difference.kind === 'removed') return where + difference.member.index;
    return difference.kind === 'added' ? where + fingerprint(difference.member, this.meaning) : where;
  }

  private isShown(change: TreeDifference, shown: TreeDifference[]): boolean {
    const [same] = shown;
    if (change.kind === 'order') return this.keepsOrder(change, same as DifferenceOf<'order'> | undefined);
    if (change.kind === 'value')
      return same?.kind === 'value' && this.meaning.sameValue(change.before, change.field, same.is, change.is);
    return shown.pop() !== undefined;
  }

  private takeNearMatch(change: DifferenceOf<'added'>, shown: DifferenceOf<'added'>[]): boolean {
    if (shown.length > MAX_NEAR_MATCHES) return false;
    const isSame = (one: DifferenceOf<'added'>): boolean =>
      keyOf(one.before) === keyOf(change.before) && comparePlaces(one.member, change.member, this.meaning).length === 0;
    const index = shown.findIndex(isSame);
    return index >= 0 && shown.splice(index, 1).length > 0;
  }

  /** The members that may not move stand in the seed's order, or in the demonstration's. */
  private keepsOrder({ members }: DifferenceOf<'order'>, shown: DifferenceOf<'order'> | undefined): boolean {
    const bound = members.filter(([member]) => !this.allowances.grants('move', member));
    const orders = [members.toSorted(([a], [b]) => a.index - b.index), ...(shown ? [shown.members] : [])];
    return orders.some((order) => {
      const ranks = new Map(order.map(([member], rank) => [member.index, rank]));
      const ranked = bound.filter(([member]) => ranks.has(member.index));
      return this.looksInOrder(
        ranked.map(([member]) => ranks.get(member.index)!),
        ranked.map(([, place]) => place),
      );
    });
  }

  /** Which of two shapes is drawn first can't be seen unless they overlap. */
  private looksInOrder(ranks: number[], places: Place[]): boolean {
    if (isAscending(ranks)) return true;
    if (ranks.length > MAX_SHAPES) return false;
    const boxes = places.map((place) => boxOf(place, this.meaning));
    return ranks.every((rank, index) =>
      ranks.every((other, later) => later <= index || rank < other || areApart(boxes[index], boxes[later])),
    );
  }
}
