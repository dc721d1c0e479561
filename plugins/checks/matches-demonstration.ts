import type { Check, CheckKind, Element, Exception, Place, Pointer, TreeDifference } from '../../src/kernel/index.js';
import { wholeContent } from '../../src/toolkit/meaning/checks/whole-content.js';
import { comparePlaces } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { editBetween } from '../../src/toolkit/meaning/comparison/known-edits.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { sayDepartures } from '../../src/toolkit/meaning/comparison/say-differences.js';
import { withFirstSaves } from '../../src/toolkit/meaning/first-saves.js';
import { Allowances } from '../../src/toolkit/meaning/guarding/allowances.js';
import { DamageFinder } from '../../src/toolkit/meaning/guarding/damage.js';
import { missesOnlyAppearance } from '../../src/toolkit/meaning/guarding/forgiving.js';
import { CHILDREN, locate } from '../../src/toolkit/meaning/members/locate.js';
import { isWithin, rangeFields, type LooseValue } from '../../src/toolkit/meaning/members/range.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { keyOf, rootPlace, TEXT, trailOf } from '../../src/toolkit/tree/places.js';
import { pointerProblem } from '../../src/toolkit/tree/pointers/index.js';
import { withoutPlaces } from '../../src/toolkit/tree/without.js';

export interface MatchesDemonstration extends Check {
  pointer: Pointer;
  any_spelling?: boolean;
  /** The fields that count even where an application could have filled them in. */
  exact?: string[];
  /** New members of the demonstration that are left out of the comparison, since other checks are about them. */
  without?: Pointer[];
  /** As a guard's, but into the demonstration's content view, once `without` is out of it. */
  except?: Exception[];
  /** By tag, the fields that may have any value in the members that the demonstration added. */
  open?: Record<string, string[]>;
  within?: LooseValue[];
}

/** For an edit too large to list, such as a sort: this part of the content view is as the demonstration left it. */
export const matchesDemonstration: CheckKind<MatchesDemonstration> = {
  name: 'matches_demonstration',
  fields: (zod) => ({
    pointer: zod.string(),
    any_spelling: zod.boolean().optional(),
    exact: zod.array(zod.string()).optional(),
    without: zod.array(zod.string()).optional(),
    except: zod.array(zod.looseObject({ pointer: zod.string() })).optional(),
    open: zod.record(zod.string(), zod.array(zod.string())).optional(),
    within: zod
      .array(zod.strictObject({ name: zod.string(), field: zod.string(), value: zod.string(), ...rangeFields(zod) }))
      .optional(),
  }),
  problem: ({ pointer, view }) =>
    view === 'raw' ? 'it compares content views; leave out its view' : pointerProblem(pointer),
  baselineFiles: ({ file }) => [file],
  explain: ({ file, pointer }) =>
    `in ${file}, ${pointer === '/root' ? 'the content' : pointer} is as in the demonstration`,

  async evaluate(check, { attempt, seed, demonstration, guard }) {
    const { file, pointer, any_spelling: anySpelling, exact, without = [], except = [], open, within = [] } = check;
    const shown = wholeContent(await demonstration.content(file), `the demonstration's ${file}`);
    if ('passed' in shown) return shown;
    const leftOut = without.flatMap((member) => locate(shown.view.root, member)?.place ?? []);
    const model = withoutPlaces(shown.view.root, leftOut);
    const [wanted, allowances] = [locate(model, pointer), new Allowances(model, except)];
    const lost = allowances.unresolved[0] ?? (leftOut.length < without.length ? 'an entry of its without' : undefined);
    if (!wanted || lost)
      return undecided(`${lost ?? pointer} names no one element in the content view of the demonstration's ${file}`);
    const result = await attempt.content(file);
    if (!result) return failed(`${file} does not exist`);
    const content = wholeContent(result, file);
    if ('passed' in content) return content;
    const found = locate(content.view.root, pointer);
    if (!found) return failed(`${pointer} names no one element in ${file}`);

    const needsSeed = open || content.rules.some(({ rule }) => rule === 'filled_in' || rule === 'appearance');
    const seeded = needsSeed ? await seed.content(file) : undefined;
    const before = seeded && 'view' in seeded ? seeded.view.root : undefined;
    const saves = [shown.view.root, content.view.root];
    const meaning = new Meaning(
      before ? withFirstSaves(content.rules, before, saves, exact) : content.rules,
      anySpelling,
    );
    const isOpen = open ? openInNew(open, before, model, meaning) : (): boolean => false;
    const mayBeEdited = (place: Place): boolean => !allowances.grants('removal', place);
    const changes = comparePlaces(wanted.place, found.place, meaning, mayBeEdited).filter((difference) => {
      if (allowances.covers(difference) || isOpen(difference) || isInRange(difference, within)) return false;
      const own = difference.kind === 'value' && difference.before === wanted.place && difference.field !== TEXT;
      if (wanted.field === undefined) return true;
      return wanted.field === CHILDREN || wanted.field === TEXT ? !own : own && difference.field === wanted.field;
    });
    const differences = except.length ? new DamageFinder(model, meaning, allowances).damageAmong(changes, []) : changes;
    if (differences.length === 0) return passed(`${file} is as in the demonstration there`);
    const isForgiven =
      guard === 'content' &&
      before !== undefined &&
      missesOnlyAppearance(differences, comparePlaces(rootPlace(before), rootPlace(shown.view.root), meaning), meaning);
    const said = `in ${file}, beside the demonstration, ${sayDepartures(differences, meaning)}`;
    if (isForgiven) return passed(`only appearance differs ${said}`);
    const start = seeded ?? (await seed.content(file));
    const isUnedited = start && 'view' in start && !editBetween(start.view.root, content.view.root, meaning.rules)[0];
    return isUnedited ? { ...failed(`${file} is unchanged`), detail: said } : failed(said);
  },
};

function isInRange(difference: TreeDifference, within: LooseValue[]): boolean {
  if (difference.kind !== 'value' || difference.is === undefined) return false;
  const { before, field, was, is } = difference;
  return within.some(
    (one) => one.name === before.element.name && one.field === field && one.value === was && isWithin(is, one),
  );
}

/** Says whether a difference from `model` is in an open field of a member that the seed lacks. */
function openInNew(
  open: Record<string, string[]>,
  seed: Element | undefined,
  model: Element,
  meaning: Meaning,
): (difference: TreeDifference) => boolean {
  let added: Set<string> | undefined;
  return (difference) => {
    const { name } = difference.before.element;
    if (difference.kind !== 'value' || !Object.hasOwn(open, name) || !open[name]?.includes(difference.field))
      return false;
    added ??= new Set(
      editBetween(seed ?? element(model.name), model, meaning.rules).flatMap((one) =>
        one.kind === 'added' ? keyOf(one.member) : [],
      ),
    );
    return trailOf(difference.before).some((place) => added?.has(keyOf(place)));
  };
}
