import type { DifferenceOf, Place, TreeDifference } from '../kernel/index.js';
import type { Drafting } from '../toolkit/drafting/drafting.js';
import { looseRange } from '../toolkit/drafting/loose-range.js';
import { BOX_FIELD, SIDES } from '../toolkit/drafting/regions.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { isAppearance, isAppearanceAt } from '../toolkit/meaning/guarding/appearance.js';
import { isWithin } from '../toolkit/meaning/members/range.js';
import { EMPTY_CELL_FIELDS } from '../toolkit/sheets/looks.js';
import { tellingWords } from '../toolkit/text/words.js';
import { keyOf, trailOf } from '../toolkit/tree/places.js';

const SIZES = ['width', 'height'];

/** Tells the departures from the demonstration that no reading of the prompt allows. */
export class CertainFaults {
  private readonly anySpelling: Meaning;
  /** The keys of the end's members that the edit added, and of those in which it entered a value. */
  private readonly added = new Set<string>();
  private readonly entered = new Set<string>();

  /** `free` is where the end holds something that another right solution need not. */
  constructor(
    private readonly edit: Drafting,
    private readonly free: ReadonlySet<string>,
  ) {
    this.anySpelling = new Meaning(edit.meaning.rules, true);
    for (const one of edit.differences) {
      if (one.kind === 'added') this.added.add(keyOf(one.member));
      if (one.kind === 'value' && !isAppearanceAt(one.after, edit.meaning, one.field))
        this.entered.add(keyOf(one.after));
    }
  }

  /** Of all the differences from the end to one state. */
  among(differences: TreeDifference[]): TreeDifference[] {
    // A new member that is gone while another has come may be the same one, with other choices made.
    const isGoneNew = (one: TreeDifference): boolean => one.kind === 'removed' && this.isNew(one.member);
    const mayBeReplaced = differences.some(isGoneNew) && differences.some(({ kind }) => kind === 'added');
    return differences.filter((one) => {
      if (this.isFree(one)) return false;
      if (one.kind === 'value') return this.isWrongValue(one);
      return !mayBeReplaced || (one.kind === 'removed' && !isGoneNew(one));
    });
  }

  private isFree(difference: TreeDifference): boolean {
    const { before: place } = difference;
    // Where a member stands may be the solver's choice.
    if (difference.kind === 'order' || trailOf(place).some((step) => this.free.has(keyOf(step)))) return true;
    return (
      this.free.has(whereIs(difference, place)) || isUnseenFormat(difference) || isUnaskedSize(this.edit, difference)
    );
  }

  private isWrongValue({ before: place, field, was, is }: DifferenceOf<'value'>): boolean {
    if (this.anySpelling.sameValue(place, field, was, is)) return false;
    if (isLeftLoose(this.edit, place, field, is) || this.isLookOfEntered(place, field)) return false;
    if (!this.isNew(place)) return true;
    // A flag that is off in a new member is its default, which the demonstration never chose.
    return was !== undefined && was !== 'false' && this.edit.evidence.whyFree(place, field, was) === undefined;
  }

  /** The look of what the edit entered is the solver's, unless the prompt speaks of it. */
  private isLookOfEntered(place: Place, field: string): boolean {
    const { meaning, prompt, fromNothing } = this.edit;
    const isEntered = (fromNothing && !place.parent) || this.entered.has(keyOf(place));
    return (
      isEntered && isAppearanceAt(place, meaning, field) && !tellingWords(field).some((word) => prompt.speaksOf(word))
    );
  }

  private isNew(place: Place): boolean {
    return trailOf(place).some((step) => this.added.has(keyOf(step)));
  }
}

/** Loose words admit the value, or give the shape's box a range that it may lie in. */
function isLeftLoose(edit: Drafting, place: Place, field: string, value = ''): boolean {
  const range = looseRange(place, field, edit);
  if (range && isWithin(value, range)) return true;
  const words = [...SIDES.x, ...SIDES.y].flatMap((side) => [side, `towards the ${side}`]);
  return (
    BOX_FIELD.test(field) &&
    edit.meaning.rulesAt('box', place).length > 0 &&
    [...words, 'larger', 'smaller'].some((concept) => edit.prompt.speaksOf(concept))
  );
}

/** A solver may fit columns and rows to what they hold, unless the prompt speaks of their size. */
function isUnaskedSize({ meaning, prompt }: Drafting, difference: TreeDifference): boolean {
  const place = 'member' in difference ? difference.member : difference.before;
  const fields = difference.kind === 'value' ? [difference.field] : Object.keys(place.element.attributes);
  const sizes = fields.filter((field) => SIZES.includes(field) && isAppearanceAt(place, meaning, field));
  const isAsked = [...sizes, 'fit', 'size', 'larger', 'smaller'].some((concept) => prompt.speaksOf(concept));
  return sizes.length > 0 && isAppearance(difference, meaning) && !isAsked;
}

/** A font or an alignment does not show in the empty cells that a sheet's `format` is about. */
function isUnseenFormat(difference: TreeDifference): boolean {
  const { name, attributes } = ('member' in difference ? difference.member : difference.before).element;
  const fields = difference.kind === 'value' ? [difference.field] : Object.keys(attributes);
  return (
    name === 'format' && difference.kind !== 'removed' && !fields.some((field) => EMPTY_CELL_FIELDS.includes(field))
  );
}

/** A key for the part of the end's tree that a difference is about. `holder` is that tree's side of it. */
export function whereIs(difference: TreeDifference, holder: Place): string {
  if (difference.kind === 'value') return `${keyOf(holder)} ${difference.field}`;
  const isInEnd = 'member' in difference && difference.member.parent === holder;
  return isInEnd ? keyOf(difference.member) : `${keyOf(holder)} members`;
}
