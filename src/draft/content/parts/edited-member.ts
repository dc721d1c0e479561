// A paragraph has no name but its words, so it is known by what it must read and by its neighbours.
import type { Check, Pointer } from '../../../kernel/index.js';
import type { TreeDifference } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { comparedFields } from '../../../toolkit/meaning/comparison/fingerprint.js';
import type { PartialElement, Wanted } from '../../../toolkit/meaning/members/matching.js';
import { childPlaces, keyOf, TEXT, type Place } from '../../../toolkit/tree/places.js';
import { countIn, exactly } from '../anchors.js';
import { contentCheck, type Drafting } from '../drafting.js';
import { checkId } from '../labels.js';
import { newMember, shaped, wantedValue } from '../partial.js';

/** `differences` are all those inside the member, and `container` is its parent's pointer. */
export function editedMember(
  member: Place,
  differences: TreeDifference[],
  container: Pointer,
  drafting: Drafting,
): Check {
  const stretch = drafting.meaning.isUnordered(member) ? undefined : exactly(member);
  const count = countIn(member.parent!, editedPartial(member, differences, drafting), stretch, drafting);
  return contentCheck(drafting, checkId('edit', member, drafting), 'member_count', { pointer: container, ...count });
}

/** All that the member holds, with the fields that the edit changed anywhere in it. */
export function editedPartial(member: Place, differences: TreeDifference[], drafting: Drafting): PartialElement {
  const added = new Set(differences.flatMap((one) => (one.kind === 'added' ? [keyOf(one.member)] : [])));
  const changed = differences.flatMap((one) =>
    one.kind === 'value' && one.field !== TEXT ? [{ tag: one.after.element.name, field: one.field }] : [],
  );
  const isRestructured = differences.some(({ kind }) => kind !== 'value');

  const describe = (place: Place): PartialElement => {
    const isNew = added.has(keyOf(place));
    if (isNew && place.element.name !== 'run') return newMember(place, drafting, () => undefined);
    // A new run is old text, formatted anew or split off, so nothing about it is the solver's choice.
    const own =
      isNew || (isRestructured && place.element.name === 'run')
        ? comparedFields(place, drafting.meaning).map(([field]) => field)
        : [];
    const fields = new Set([
      ...own,
      ...changed.filter(({ tag }) => tag === place.element.name).map(({ field }) => field),
    ]);
    fields.delete(TEXT);
    const attributes = [...fields].map((field): [string, Wanted] => [field, wantedValue(place, field, drafting)]);
    return shaped(place, attributes, childPlaces(place).map(describe), drafting);
  };
  return describe(member);
}
