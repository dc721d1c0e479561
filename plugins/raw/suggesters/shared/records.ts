import type { ChangePlace, Element, SuggestionContext, ValueChange } from '../../../../src/kernel/index.js';
import { holdsStampedDate } from '../../../../src/toolkit/meaning/noise/index.js';
import { childElements, ownText, wholeText } from '../../../../src/toolkit/tree/elements.js';
import { identifiersOf } from '../../../../src/toolkit/tree/naming/index.js';
import { holdsText, isRecord } from '../../../../src/toolkit/tree/running-text.js';
import { elementOf } from '../../../../src/toolkit/tree/steps.js';
import { isRun } from './text-checks.js';
import { LONGEST_TEXT } from './value-checks.js';

export const MOST_FIELDS = 5;

/** More than a draft has room for, so that a thousand new records cost no more than a few. */
const MOST_RECORDS = 100;

export function isWholeRecord({ target, step }: ValueChange): boolean {
  return target === 'element' && !isRun(step) && isRecord(elementOf(step)!);
}

export function addedRecords(changes: readonly ValueChange[]): ValueChange[] {
  return changes.filter((change) => change.kind === 'added' && isWholeRecord(change)).slice(0, MOST_RECORDS);
}

/** Whether a field of the record at `place` holds something that its user entered. */
export function isEnteredField(field: Element, place: ChangePlace, context: SuggestionContext): boolean {
  const { attributes } = place.trail.at(-1)!;
  const text = wholeText(field);
  return (
    holdsText(field) &&
    text.length <= LONGEST_TEXT &&
    !identifiersOf(attributes).some((key) => attributes[key] === text) &&
    !holdsStampedDate(field) &&
    !holdsNoise(field, place, context) &&
    context.accepts(text)
  );
}

function holdsNoise(field: Element, { entry, trail }: ChangePlace, context: SuggestionContext): boolean {
  const place = { entry, trail: [...trail, field], after: ownText(field) };
  if (holdsText(place.after) && context.noiseAt(place)) return true;
  return childElements(field).some((child) => holdsNoise(child, place, context));
}

/** The record's innermost fields, each with the place of the record that holds it directly. */
export function* innermostFields(place: ChangePlace): Iterable<[Element, ChangePlace]> {
  for (const field of childElements(place.trail.at(-1)!)) {
    if (isRecord(field)) yield* innermostFields({ entry: place.entry, trail: [...place.trail, field] });
    else yield [field, place];
  }
}
