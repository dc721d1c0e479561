// Bold on two words changes no letter. The check says which letters are bold, and the guard holds their other looks.
import type { Claim, Counterparts, Exception, Place, TreeDifference } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { usualExceptions } from '../../../src/toolkit/drafting/exceptions.js';
import { wantedValue } from '../../../src/toolkit/drafting/partial.js';
import { isPiece } from '../../../src/toolkit/meaning/guarding/appearance.js';
import { restyledFields, textWithRunsOf } from '../../../src/toolkit/meaning/guarding/restyling.js';
import { pointerTo } from '../../../src/toolkit/meaning/members/locate.js';
import type { PartialElement } from '../../../src/toolkit/meaning/members/matching.js';
import { attribute, childElements } from '../../../src/toolkit/tree/elements.js';
import { isEdgeMark, isRecasing, lettersOf, shownText } from '../../../src/toolkit/tree/letters.js';
import { childPlaces, keyOf } from '../../../src/toolkit/tree/places.js';
import { CASE, RUN } from '../../../src/toolkit/tree/runs.js';
import { openEmphasis, standingOut } from './any-emphasis.js';

/** A text that keeps its letters, and the fields in which they changed. */
export interface Restyled extends Counterparts {
  fields: string[];
  /** A change in any one of them will do. */
  isAnyEmphasis: boolean;
}

/** By their keys in the end. */
export function restyledTexts(differences: TreeDifference[], drafting: Drafting): Map<string, Restyled> {
  const texts = new Map(differences.flatMap((one) => textWithRunsOf(one) ?? []).map((one) => [keyOf(one.after), one]));
  return new Map(
    [...texts].flatMap(([key, text]) => {
      const isProse = childPlaces(text.after).some((run) => isPiece(run, drafting.meaning));
      const fields = isProse ? restyledFields(text, drafting.meaning) : undefined;
      if (!fields || !showsInWords(text, fields)) return [];
      const emphasis = openEmphasis(text, fields, drafting);
      return [[key, { ...text, fields: emphasis ?? fields, isAnyEmphasis: emphasis !== undefined }] as const];
    }),
  );
}

/** An edit of nothing but spaces or punctuation is checked run by run. */
function showsInWords({ before, after }: Counterparts, fields: string[]): boolean {
  const looks = ({ element }: Place): string[] =>
    lettersOf(element.children).flatMap(({ character, run }) => {
      const { attributes } = element.children[run] as Place['element'];
      return isEdgeMark(character) ? [] : JSON.stringify([character, ...fields.map((field) => attributes[field])]);
    });
  const objectsIn = ({ element }: Place): number => element.children.length - childElements(element, RUN).length;
  return fields.length === 0 ? objectsIn(before) !== objectsIn(after) : looks(before).join() !== looks(after).join();
}

export function restyledRun(
  run: Place,
  { before, after, fields, isAnyEmphasis }: Restyled,
  drafting: Drafting,
): PartialElement {
  const [plain] = childElements(before.element, RUN);
  if (isAnyEmphasis && plain && fields.some((field) => attribute(run.element, field) !== attribute(plain, field)))
    return { name: RUN, ...standingOut(plain, fields), text: shownText(run.element) };
  const caseShows = [before, after].every(({ element }) =>
    childElements(element, RUN).every((one) => isRecasing(attribute(one, CASE))),
  );
  const asked = fields.filter((field) => field !== CASE || !caseShows);
  return {
    name: RUN,
    ...(asked.length > 0 && {
      attributes: Object.fromEntries(asked.map((field) => [field, wantedValue(run, field, drafting)])),
    }),
    text: shownText(run.element),
  };
}

/** The usual exceptions, with one entry for all the runs of each restyled text. */
export function exceptionsWithRestyling(claim: Claim, drafting: Drafting): Exception[] {
  const texts = restyledTexts(claim.differences, drafting);
  const others = claim.differences.filter((one) => {
    const text = textWithRunsOf(one);
    return !text || !texts.has(keyOf(text.after));
  });
  const restylings = [...texts.values()].map(({ before, fields }): Exception => ({
    pointer: pointerTo(before, drafting.meaning),
    allow: 'restyling',
    fields,
    reason: `part of the edit, which ${claim.checks[0]?.id} checks`,
  }));
  return [...restylings, ...usualExceptions({ ...claim, differences: others }, drafting.meaning)];
}
