// A new footer moves the bottom margin in one writer and not in another, and a new table may come with a blank line.
import type { Claim, Drafter, Exception, JsonObject, Place, TreeDifference } from '../../src/kernel/index.js';
import { bringingsOf, isBroughtAlong, type Bringing } from '../../src/toolkit/drafting/brought-along.js';
import { draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { sayMatching } from '../../src/toolkit/meaning/members/wording.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { keyOf, placesUnder } from '../../src/toolkit/tree/places.js';

const REASON = 'it may come along with the edit';
const MOST_ELEMENTS = 60;
/** One before the new members, and one after. Removed ones may leave one behind. */
const NEIGHBOURS = 2;

export const broughtAlongDrafter: Drafter = {
  name: 'brought-along',
  setAside(edit) {
    const drafting = draftingOf(edit);
    const freed = new Set(
      bringingsOf(drafting).flatMap((one) => freedFields(one, drafting).map(([place, field]) => keyOf(place) + field)),
    );
    const isBrought = (one: TreeDifference): boolean =>
      one.kind === 'added'
        ? isBroughtAlong(one.member, drafting)
        : one.kind === 'value' && freed.has(keyOf(one.before) + one.field);
    return edit.differences.filter(isBrought).map((difference) => ({ difference, reason: REASON, follows: true }));
  },
  draftGroups: (_, edit) => bringingsOf(draftingOf(edit)).flatMap((one) => claimFor(one, draftingOf(edit)) ?? []),
};

function claimFor(bringing: Bringing, drafting: Drafting): Claim | undefined {
  const { rule, before, members } = bringing;
  const { meaning, file } = drafting;
  const [pointer, freed] = [pointerTo(before, meaning), freedFields(bringing, drafting)];
  const exceptions = freed.map(([place, field]): Exception => {
    const within = rangeOf(bringing, field);
    return { pointer: pointerToField(pointerTo(place, meaning), field), ...(within && { within }), reason: REASON };
  });
  const what = [...new Set(freed.map(([, field]) => field))];
  if (rule.beside) {
    const matching = rule.beside;
    exceptions.push({
      pointer,
      allow: 'addition',
      matching,
      count: members.length > 0 ? NEIGHBOURS : 1,
      reason: REASON,
    });
    what.push(`a new ${sayMatching(matching)}`);
  }
  const free = [{ file, pointer, what: `${what.join(', ')} in ${sayPlace(before, meaning)}`, reason: REASON }];
  return what.length > 0 ? { differences: [], checks: [], exceptions, free } : undefined;
}

function targetsOf({ rule, before }: Bringing): Place[] {
  const targets = rule.of ? placesUnder(before).filter(({ element }) => element.name === rule.of) : [before];
  return targets.length > MOST_ELEMENTS ? [] : targets;
}

/** What the demonstration changed and the prompt speaks of is asked for, even where it could have come along. */
function freedFields(bringing: Bringing, { evidence, differences }: Drafting): [Place, string][] {
  const isAsked = (place: Place, field: string): boolean => {
    const change = differences.find(
      (one) => one.kind === 'value' && one.field === field && keyOf(one.before) === keyOf(place),
    );
    return (
      change?.kind === 'value' &&
      (!!bringing.rule.instead ||
        evidence.usesWordFor(place, field) ||
        evidence.states(change.after, field, change.is ?? ''))
    );
  };
  return targetsOf(bringing).flatMap((place) =>
    (bringing.rule.fields ?? [])
      .filter((field) => !isAsked(place, field))
      .map((field): [Place, string] => [place, field]),
  );
}

function rangeOf(bringing: Bringing, field: string): JsonObject | undefined {
  const { between, as_before: asBefore } = bringing.rule;
  if (between) return { at_least: between[0], at_most: between[1] };
  const held = targetsOf(bringing).flatMap(({ element }) => attribute(element, field) ?? []);
  return asBefore ? { one_of: [...new Set(held)] } : undefined;
}
