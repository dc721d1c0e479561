import type { Element } from '../../../kernel/index.js';
import type { Place } from '../../tree/places.js';
import { fingerprint } from './fingerprint.js';
import type { Meaning } from './meaning.js';

const MOST_IN_A_GROUP = 40_000;
const MOST_IN_ALL = 400_000;
const FREE_FOR_A_MEMBER = 2;

/** What one comparison of two trees keeps from level to level. */
export class Comparison {
  private readonly prints = new Map<Element, string>();
  private weighingsLeft = MOST_IN_ALL;

  /** A member that fails `mayBeEdited` is either there unchanged or gone: nothing is paired with it by likeness. */
  constructor(
    readonly meaning: Meaning,
    readonly mayBeEdited: (place: Place) => boolean = () => true,
  ) {}

  fingerprint(place: Place): string {
    return fingerprint(place, this.meaning, this.prints);
  }

  /** Whether a member may be paired with one that has another identity. */
  isRenamable(place: Place): boolean {
    return !this.meaning.identityRule(place)?.fixed;
  }

  /** Weighing each of so many members against each of so many others takes square time, so it is rationed. */
  mayWeigh(ours: number, theirs: number): boolean {
    const weighings = ours * theirs;
    if (weighings > MOST_IN_A_GROUP) return false;
    if (weighings <= FREE_FOR_A_MEMBER * (ours + theirs)) return true;
    if (weighings > this.weighingsLeft) return false;
    this.weighingsLeft -= weighings;
    return true;
  }
}
