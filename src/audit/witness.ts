import type { Recording } from '../capture/recording.js';
import { claimOf, draftContext } from '../draft/content/draft-file.js';
import { madeBySaving } from '../draft/content/other-saves.js';
import { readEdit } from '../draft/content/read-edit.js';
import { setAside } from '../draft/content/set-aside.js';
import { readPrompt } from '../draft/prompt/prompt.js';
import { MAX_CHECKS, type Documents, type Environment, type Place, type TreeDifference } from '../kernel/index.js';
import { draftingOf, type Drafting } from '../toolkit/drafting/drafting.js';
import { isTooLarge, newMember } from '../toolkit/drafting/partial.js';
import { looseRange } from '../toolkit/drafting/loose-range.js';
import { BOX_FIELD, SIDES } from '../toolkit/drafting/regions.js';
import { isWithin } from '../toolkit/meaning/members/range.js';
import { treesOf, wholeView } from '../toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { sayDifference } from '../toolkit/meaning/comparison/wording.js';
import { isAppearance, isAppearanceAt } from '../toolkit/meaning/guarding/appearance.js';
import { EMPTY_CELL_FIELDS } from '../toolkit/sheets/looks.js';
import { tellingWords } from '../toolkit/text/words.js';
import { keyOf, rootPlace, trailOf } from '../toolkit/tree/places.js';
import { strayPreference } from './settings-witness.js';

const MEMBERS_READ = 50;
const MOST_SAID = 2;
const SIZES = ['width', 'height'];

/**
 * `blind`: the view shows no difference from the end, but it shows no edit either. `unsure`: the state differs only in
 * what the prompt may leave open, or has no content view.
 */
export type Assessment = { says: 'same' | 'blind' | 'unsure' } | { says: 'wrong'; how?: string };

/** Says what the content view makes of one file in a mutant. It knows the prompt and the saves, but not the task. */
export class Witness {
  private constructor(
    private readonly file: string,
    private readonly edit?: Drafting,
    /** Where the end holds something that another right solution need not. */
    private readonly free = new Set<string>(),
    private readonly isTakenWhole = false,
    /** Given where the file holds settings. */
    private readonly ofSettings?: Recording,
  ) {}

  /** The recording's states must be read under its rules. */
  static async of(environment: Environment, recording: Recording, file: string, prompt: string): Promise<Witness> {
    const context = await draftContext(environment, recording, {
      file,
      prompt: readPrompt(prompt, environment.registry.all('lexicon')),
      room: MAX_CHECKS,
    });
    // In a picture or in settings much is free that the content view shows, so it can't vouch for a wrong state.
    const isTakenWhole = (await claimOf(file, context))?.free?.length;
    const read = await readEdit(file, recording, context);
    if (!read) return new Witness(file);
    const edit = draftingOf(read);

    if (Object.hasOwn(recording.demonstration.rules?.settings ?? {}, file))
      return new Witness(file, edit, new Set(), true, recording);
    if (isTakenWhole) return new Witness(file, edit, new Set(), true);
    const aside = [...(await setAside(read, context)), ...madeBySaving(edit, await treesOf(recording.resaved, file))];
    const free = new Set(aside.map(({ difference }) => whereIs(difference, difference.after)));
    for (const tree of await treesOf(recording.also, file))
      for (const varying of comparePlaces(edit.end, rootPlace(tree), edit.meaning))
        free.add(whereIs(varying, varying.before));
    for (const one of edit.differences.slice(0, MEMBERS_READ))
      if (one.kind === 'added' && !isTooLarge(one.member))
        newMember(one.member, edit, (place, field) => free.add(`${keyOf(place)} ${field}`));
    return new Witness(file, edit, free);
  }

  async on(state: Documents, isSeed: boolean): Promise<Assessment> {
    const { edit, file } = this;
    if (state.digest(file) === undefined || (!edit && isSeed)) return { says: 'wrong' };
    const stray = this.ofSettings && (await strayPreference(this.ofSettings, file, state));
    if (stray) return { says: 'wrong', how: stray };
    const root = wholeView(await state.content(file))?.view.root;
    if (!edit || !root) return { says: 'unsure' };
    const differences = comparePlaces(edit.end, rootPlace(root), edit.meaning);
    if (differences.length === 0) return { says: edit.differences.length > 0 ? 'same' : 'blind' };
    if (this.isTakenWhole) return { says: isSeed ? 'wrong' : 'unsure' };
    const certain = differences.filter(
      (one) => (isSeed && one.kind === 'order') || this.isWrong(edit, one, differences),
    );
    if (certain.length === 0) return { says: 'unsure' };
    const said = certain.slice(0, MOST_SAID).map((one) => sayDifference(one, edit.meaning));
    const more = certain.length > MOST_SAID ? [`and ${certain.length - MOST_SAID} more`] : [];
    return { says: 'wrong', how: [...said, ...more].join('; ') };
  }

  private isWrong(edit: Drafting, difference: TreeDifference, all: TreeDifference[]): boolean {
    const { before: place } = difference;
    // Where a member stands may be the solver's choice.
    if (difference.kind === 'order' || trailOf(place).some((step) => this.free.has(keyOf(step)))) return false;
    if (this.free.has(whereIs(difference, place)) || isUnseenFormat(difference)) return false;
    if (isUnaskedSize(edit, difference)) return false;
    if (difference.kind === 'value') {
      const { field, was, is } = difference;
      if (new Meaning(edit.meaning.rules, true).sameValue(place, field, was, is)) return false;
      if (isLeftLoose(edit, place, field, is)) return false;
      if (isLookOfEntered(edit, place, field)) return false;
      // A flag that is off in a new member is its default, which the demonstration never chose.
      return (
        !isNew(edit, place) ||
        (was !== undefined && was !== 'false' && edit.evidence.whyFree(place, field, was) === undefined)
      );
    }
    // A new member that is gone while another has come may be the same one, with other choices made.
    const isGoneNew = (one: TreeDifference): boolean => one.kind === 'removed' && isNew(edit, one.member);
    const mayBeReplaced = all.some(isGoneNew) && all.some(({ kind }) => kind === 'added');
    return !mayBeReplaced || (difference.kind === 'removed' && !isGoneNew(difference));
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

/** The look of what the edit entered is the solver's, unless the prompt speaks of it. */
function isLookOfEntered(edit: Drafting, place: Place, field: string): boolean {
  const { meaning, prompt, differences, fromNothing } = edit;
  if (!isAppearanceAt(place, meaning, field) || tellingWords(field).some((word) => prompt.speaksOf(word))) return false;
  const isEntry = (one: TreeDifference): boolean =>
    one.kind === 'value' && keyOf(one.after) === keyOf(place) && !isAppearanceAt(place, meaning, one.field);
  return (fromNothing && !place.parent) || differences.some(isEntry);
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
function whereIs(difference: TreeDifference, holder: Place): string {
  if (difference.kind === 'value') return `${keyOf(holder)} ${difference.field}`;
  const isInEnd = 'member' in difference && difference.member.parent === holder;
  return isInEnd ? keyOf(difference.member) : `${keyOf(holder)} members`;
}

function isNew({ differences }: Drafting, place: Place): boolean {
  const key = keyOf(place);
  return differences.some((one) => one.kind === 'added' && key.startsWith(keyOf(one.member)));
}
