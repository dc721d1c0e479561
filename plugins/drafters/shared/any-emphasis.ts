// "Make the warning stand out" is met by bold, by a highlight, or by any other emphasis.
import type { Counterparts, Element, Place } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { pointsElsewhere } from '../../../src/toolkit/drafting/sources.js';
import type { PartialElement, Wanted } from '../../../src/toolkit/meaning/members/matching.js';
import { PAPER } from '../../../src/toolkit/text/colours.js';
import { parseDecimal, roundTo } from '../../../src/toolkit/text/numbers.js';
import { attribute, childElements } from '../../../src/toolkit/tree/elements.js';
import { childPlaces } from '../../../src/toolkit/tree/places.js';
import { RUN } from '../../../src/toolkit/tree/runs.js';

const PLAINLY_LARGER = 1.15;

/** The fields of emphasis, where the edit `changed` only such fields of an evenly set text, and the prompt names none. */
export function openEmphasis(
  { before, after }: Counterparts,
  changed: string[],
  drafting: Drafting,
): string[] | undefined {
  const { prompt, meaning, evidence } = drafting;
  const runs = childPlaces(after).filter(({ element }) => element.name === RUN);
  const fields = runs[0] && meaning.rulesAt('role', runs[0]).find(({ is }) => is === 'emphasised')?.fields;
  if (!fields || !prompt.isRead || !prompt.speaksOf('emphasis') || pointsElsewhere(drafting)) return undefined;
  const isNamed = (run: Place, field: string): boolean =>
    evidence.speaksOf(run, field, attribute(run.element, field) ?? '') || evidence.usesWordFor(run, field);
  const isOpen =
    childElements(before.element, RUN).length === 1 &&
    changed.length > 0 &&
    changed.every((field) => fields.includes(field) && !runs.some((run) => isNamed(run, field)));
  return isOpen ? fields : undefined;
}

/** What a run must be to stand out from `plain`, which it was, in one of these fields. */
export function standingOut(plain: Element, [field, ...others]: string[]): PartialElement | undefined {
  if (field === undefined) return undefined;
  const [was, or] = [attribute(plain, field), standingOut(plain, others)];
  if (was === 'true') return or;
  const size = parseDecimal(was ?? '');
  const wanted: Wanted =
    size === undefined ? { unlike: was ?? PAPER } : { at_least: roundTo(size * PLAINLY_LARGER, 1) };
  return { attributes: { [field]: wanted }, ...(or && { or }) };
}
