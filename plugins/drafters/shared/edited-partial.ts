import type { Place, TreeDifference } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { newMember, shaped, wantedValue } from '../../../src/toolkit/drafting/partial.js';
import { hasRole } from '../../../src/toolkit/drafting/roles.js';
import { comparedFields } from '../../../src/toolkit/meaning/comparison/fingerprint.js';
import { textWithRunsOf } from '../../../src/toolkit/meaning/guarding/restyling.js';
import type { PartialElement, Wanted } from '../../../src/toolkit/meaning/members/matching.js';
import { normalizeSpace, wholeText } from '../../../src/toolkit/tree/elements.js';
import { childPlaces, keyOf, TEXT } from '../../../src/toolkit/tree/places.js';
import { isRun } from '../../../src/toolkit/tree/runs.js';
import { restyledRun, restyledTexts } from './restyled-text.js';

/** All that the member holds, with the fields that the edit changed anywhere in it. */
export function editedPartial(member: Place, differences: TreeDifference[], drafting: Drafting): PartialElement {
  const added = new Set(differences.flatMap((one) => (one.kind === 'added' ? [keyOf(one.member)] : [])));
  const changed = differences.flatMap((one) =>
    one.kind === 'value' && one.field !== TEXT ? [{ tag: one.after.element.name, field: one.field }] : [],
  );
  const isRestructured = differences.some(({ kind }) => kind !== 'value');
  const restyled = restyledTexts(differences, drafting);

  // Whoever takes a sentence out or puts one in may leave a space too many.
  const changesWords = (place: Place): boolean =>
    drafting.prompt.isRead &&
    !drafting.prompt.speaksOf('room') &&
    hasRole(place, 'worded', drafting.meaning) &&
    differences.some((one) => {
      const text = textWithRunsOf(one);
      if (!text || keyOf(text.after) !== keyOf(place)) return false;
      return normalizeSpace(wholeText(text.before.element)) !== normalizeSpace(wholeText(text.after.element));
    });

  const describe = (place: Place): PartialElement => {
    const isNew = added.has(keyOf(place));
    if (isNew && !isRun(place.element)) return newMember(place, drafting, () => undefined);
    // A new run is old text, formatted anew or split off, so nothing about it is the solver's choice.
    const own =
      isNew || (isRestructured && isRun(place.element))
        ? [...comparedFields(place, drafting.meaning).map(([field]) => field), ...looksLacking(place, drafting)]
        : [];
    const fields = new Set([
      ...own,
      ...changed.filter(({ tag }) => tag === place.element.name).map(({ field }) => field),
    ]);
    fields.delete(TEXT);
    const attributes = [...fields].map((field): [string, Wanted] => [field, wantedValue(place, field, drafting)]);
    const text = restyled.get(keyOf(place));
    if (text) {
      const children = childPlaces(place).map((one) =>
        isRun(one.element) ? restyledRun(one, text, drafting) : describe(one),
      );
      return { ...shaped(place, attributes, undefined, drafting), children, by_letters: true };
    }
    const partial = shaped(place, attributes, childPlaces(place).map(describe), drafting);
    return partial.text !== undefined && changesWords(place) ? { ...partial, besides: [] } : partial;
  };
  return describe(member);
}

/** The looks that a run could have and has not, such as a highlight. */
function looksLacking(run: Place, { meaning }: Drafting): string[] {
  const named = meaning.rulesAt('appearance', run).flatMap(({ fields = [] }) => fields);
  return named.filter((field) => !field.includes('*') && !Object.hasOwn(run.element.attributes, field));
}
