// The new bullet must read "Order two bird boxes", and may not bring a link or a comment with it.
import type { Drafter, Place } from '../../src/kernel/index.js';
import { draftingOf } from '../../src/toolkit/drafting/drafting.js';
import { treesOf } from '../../src/toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { extrasIn } from '../../src/toolkit/meaning/members/extras.js';
import { isElement } from '../../src/toolkit/tree/elements.js';
import { placesUnder, rootPlace } from '../../src/toolkit/tree/places.js';
import { comparingGuard } from './shared/comparing-guard.js';

export const nothingExtraDrafter: Drafter = {
  name: 'nothing-extra',
  async draftGroups(open, edit, { also, source }) {
    const { file, seed, meaning, differences } = draftingOf(edit);
    const added = open.flatMap((one) => (one.kind === 'added' && hasFields(one.member, meaning) ? one.member : []));
    // Of a large member that no profile knows, rea can't tell what the application may write by itself.
    const members = [
      ...new Set(added.filter((member) => !edit.inferred || isFlat(member)).map(({ element }) => element.name)),
    ];
    if (members.length === 0) return [];
    const allowed = (await treesOf(also, file))
      .flatMap((save) => extrasIn(comparePlaces(seed, rootPlace(save), meaning), differences, members, meaning))
      .map(({ name }) => name);
    return [{ differences: [], checks: [{ ...comparingGuard('nothing_extra', file, source, allowed), members }] }];
  },
};

/** A line of text or a setting has nothing but its name and its value. */
function hasFields(member: Place, meaning: Meaning): boolean {
  return placesUnder(member).some((place) =>
    Object.keys(place.element.attributes).some((field) => !meaning.identityRule(place)?.by.includes(field)),
  );
}

function isFlat({ element }: Place): boolean {
  return !element.children.some(isElement);
}
